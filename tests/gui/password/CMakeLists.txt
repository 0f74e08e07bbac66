parlor_gui_test(password_gui SOURCES meter_test.cpp policies_test.cpp secrets_test.cpp standard_test.cpp)
