if(WIN32)
    add_subdirectory(windows)
    return()
endif()

# Linux programs that press keys in Windows ones. CTest does not know them, as they need the
# installer and Wine: ./dev test-windows and ./dev test-upgrade run them.
foreach(name journey upgrade wizard)
    add_executable(${name}_tests EXCLUDE_FROM_ALL ${name}_test.cpp)
    target_link_libraries(${name}_tests PRIVATE parlor_test_main parlor_gui_driver)
endforeach()
target_link_libraries(upgrade_tests PRIVATE parlor_storage)
