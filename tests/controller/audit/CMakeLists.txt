parlor_test(audit_controller SOURCES audit_controller_test.cpp guide_test.cpp progress_test.cpp)
