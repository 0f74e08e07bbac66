add_executable(score_writer score_writer.cpp)
target_link_libraries(score_writer PRIVATE parlor_controller parlor_storage)

parlor_test(storage SOURCES file_store_test.cpp faults_test.cpp settings_file_test.cpp
            LIBRARIES parlor_storage
            ARGUMENTS $<TARGET_FILE:score_writer> "${CMAKE_CURRENT_SOURCE_DIR}/format_1.ini"
                      "${CMAKE_CURRENT_SOURCE_DIR}/release_1_1.ini"
                      "${CMAKE_CURRENT_SOURCE_DIR}/release_1_2.ini")
add_dependencies(storage_tests score_writer)
set_tests_properties(storage PROPERTIES COST 30) # It waits long for the disk, so it starts first.
