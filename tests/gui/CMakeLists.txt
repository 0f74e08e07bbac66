# These suites run on Linux and drive the real program from outside: `parlor` here, and
# parlor.exe under Wine in ./dev test-windows.
add_subdirectory(driver)
if(WIN32)
    return()
endif()

# parlor_gui_test(NAME [ORCA] [WAYLAND] SOURCES ...) makes a suite that runs on an X11 desktop of
# its own. With ORCA, Orca listens. With WAYLAND, it runs under Mutter too, as NAME_wayland.
function(parlor_gui_test name)
    cmake_parse_arguments(PARSE_ARGV 1 gui "ORCA;WAYLAND" "" "")
    set(scripts "${PROJECT_SOURCE_DIR}/tests/gui")
    if(gui_ORCA)
        set(orca "${scripts}/orca.sh")
    endif()
    parlor_test(${name} ${gui_UNPARSED_ARGUMENTS} LAUNCHER "${scripts}/desktop.sh" ${orca}
                                                  ARGUMENTS $<TARGET_FILE:parlor>)
    target_link_libraries(${name}_tests PRIVATE parlor_gui_driver)
    add_dependencies(${name}_tests parlor)
    set_tests_properties(${name} PROPERTIES COST 30) # The slow suites start first.
    if(gui_WAYLAND)
        add_test(NAME ${name}_wayland COMMAND "${scripts}/wayland.sh" ${orca}
                 $<TARGET_FILE:${name}_tests> -- $<TARGET_FILE:parlor>)
        set_tests_properties(${name}_wayland PROPERTIES LABELS wayland TIMEOUT 900)
    endif()
endfunction()

add_subdirectory(desktop)
add_subdirectory(keys)
add_subdirectory(shell)
add_subdirectory(language)
add_subdirectory(game)
add_subdirectory(pig_latin)
add_subdirectory(password)
add_subdirectory(audit)
