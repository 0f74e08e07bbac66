parlor_cli_test(cli_password SOURCES check_test.cpp generate_test.cpp)
