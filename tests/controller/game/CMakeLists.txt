parlor_test(game_controller SOURCES
    daily_test.cpp dialogs_test.cpp game_controller_test.cpp games_test.cpp language_test.cpp)
