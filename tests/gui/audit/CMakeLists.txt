parlor_gui_test(audit_gui WAYLAND SOURCES audit_test.cpp)
parlor_drags_files(audit_gui)
parlor_gui_test(audit_speech_gui ORCA SOURCES audit_speech_test.cpp)
