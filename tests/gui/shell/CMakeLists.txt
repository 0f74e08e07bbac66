parlor_gui_test(shell_gui SOURCES shell_test.cpp)
