parlor_cli_test(cli_translate SOURCES translate_test.cpp)
