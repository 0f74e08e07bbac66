parlor_gui_test(password_gui SOURCES online_test.cpp policies_test.cpp secrets_test.cpp
                standard_test.cpp verdict_test.cpp)
