parlor_cli_test(cli_audit SOURCES audit_test.cpp)
