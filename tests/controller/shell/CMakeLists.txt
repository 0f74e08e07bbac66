parlor_test(shell_controller SOURCES command_table_test.cpp language_test.cpp layers_test.cpp
                                     shell_test.cpp
            ARGUMENTS "${PROJECT_SOURCE_DIR}")

parlor_test(clearing_clipboard SOURCES clearing_clipboard_test.cpp)
