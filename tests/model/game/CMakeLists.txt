parlor_test(game_model SOURCES game_test.cpp guess_test.cpp round_test.cpp scores_test.cpp)
