parlor_test(game_model SOURCES
    bulls_test.cpp daily_test.cpp game_test.cpp grade_test.cpp guess_test.cpp lie_test.cpp
    round_test.cpp scores_test.cpp)
