parlor_gui_test(keys_gui SOURCES game_test.cpp layouts_test.cpp password_test.cpp shortcut_trial.cpp
                translator_test.cpp)
