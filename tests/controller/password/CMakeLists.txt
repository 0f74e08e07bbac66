parlor_test(password_controller SOURCES checking_test.cpp policies_test.cpp)
