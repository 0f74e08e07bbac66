parlor_gui_test(game_gui SOURCES classic_test.cpp extras_test.cpp games_test.cpp sound_test.cpp)
