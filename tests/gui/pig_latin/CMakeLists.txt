parlor_gui_test(translator_gui SOURCES editor_test.cpp window_test.cpp)
parlor_drags_files(translator_gui)
