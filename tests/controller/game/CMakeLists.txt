parlor_test(game_controller SOURCES dialogs_test.cpp game_controller_test.cpp games_test.cpp)
