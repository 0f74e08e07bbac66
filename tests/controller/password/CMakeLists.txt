parlor_test(password_controller SOURCES checking_test.cpp generating_test.cpp online_test.cpp policies_test.cpp
            verdict_test.cpp verdict_words_test.cpp)
