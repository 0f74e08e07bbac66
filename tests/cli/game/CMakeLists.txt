parlor_cli_test(play_cli SOURCES play_test.cpp)
