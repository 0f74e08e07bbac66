parlor_gui_test(keys_gui SOURCES layouts_test.cpp shortcut_trial.cpp shortcuts_test.cpp)
