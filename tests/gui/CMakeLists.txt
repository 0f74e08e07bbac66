# These suites run on Linux and drive the real program from outside: `parlor` here, and
# parlor.exe under Wine in ./dev test-windows.
add_subdirectory(driver)
if(WIN32)
    return()
endif()

# parlor_gui_test(NAME SOURCES ...) makes a suite that runs on a desktop of its own.
function(parlor_gui_test name)
    parlor_test(${name} ${ARGN} LAUNCHER "${PROJECT_SOURCE_DIR}/tests/gui/desktop.sh"
                                ARGUMENTS $<TARGET_FILE:parlor>)
    target_link_libraries(${name}_tests PRIVATE parlor_gui_driver)
    add_dependencies(${name}_tests parlor)
endfunction()

add_subdirectory(shell)
add_subdirectory(game)
add_subdirectory(translator)
add_subdirectory(password)
