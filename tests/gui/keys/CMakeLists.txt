# These are the slowest suites, so they are several, and can run side by side.
parlor_gui_test(game_keys_gui SOURCES game_test.cpp layouts_test.cpp shortcut_trial.cpp)
parlor_gui_test(password_keys_gui SOURCES password_test.cpp shortcut_trial.cpp)
parlor_gui_test(translator_keys_gui SOURCES translator_test.cpp shortcut_trial.cpp)
