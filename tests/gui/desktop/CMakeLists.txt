parlor_gui_test(desktop_gui WAYLAND SOURCES clipboard_test.cpp windows_test.cpp)
parlor_gui_test(speech_gui ORCA SOURCES speech_test.cpp)
