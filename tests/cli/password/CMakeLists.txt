parlor_cli_test(cli_password SOURCES check_test.cpp generate_test.cpp)
if(NOT WIN32)
    parlor_sources(cli_password_tests terminal_test.cpp)
endif()
