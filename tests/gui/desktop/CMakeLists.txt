parlor_gui_test(desktop_gui WAYLAND SOURCES clipboard_test.cpp windows_test.cpp)
