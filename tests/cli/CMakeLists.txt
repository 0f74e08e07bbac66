# parlor_cli_test(NAME SOURCES ...) makes a suite that runs the real parlor-cli.
function(parlor_cli_test name)
    parlor_test(${name} ${ARGN} ARGUMENTS $<TARGET_FILE:parlor-cli>)
    add_dependencies(${name}_tests parlor-cli)
endfunction()

parlor_cli_test(cli SOURCES usage_test.cpp)
add_subdirectory(game)
add_subdirectory(pig_latin)
add_subdirectory(password)
add_subdirectory(audit)
add_subdirectory(online)
