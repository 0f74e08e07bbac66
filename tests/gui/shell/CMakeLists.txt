parlor_gui_test(shell_gui SOURCES odd_input_test.cpp shell_test.cpp)
