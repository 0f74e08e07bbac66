# It runs on Linux, beside its server. ./dev test-windows points it at parlor-cli.exe.
if(NOT WIN32)
    parlor_cli_test(cli_online SOURCES online_test.cpp LIBRARIES lib::json)
    set_tests_properties(cli_online PROPERTIES COST 30)
endif()
