parlor_gui_test(keys_gui SOURCES layouts_test.cpp)
