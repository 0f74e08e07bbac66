parlor_test(jobs SOURCES job_test.cpp)

# The same tests again, with the code that shares data between threads under ThreadSanitizer.
if(NOT WIN32 AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    # GCC 12's runtime cannot start with the address randomisation of newer kernels.
    parlor_test(job_races LAUNCHER setarch --addr-no-randomize
        SOURCES job_test.cpp "${PROJECT_SOURCE_DIR}/model/jobs/job.cpp"
                "${PROJECT_SOURCE_DIR}/model/jobs/parallel.cpp"
                "${PROJECT_SOURCE_DIR}/model/pig_latin/editing/file_job.cpp")
    target_compile_options(job_races_tests PRIVATE -fsanitize=thread -g1)
    # The model's library has those sources too. The linker takes the first copy, which is this.
    target_link_options(job_races_tests PRIVATE -fsanitize=thread LINKER:--allow-multiple-definition)
    set_target_properties(job_races_tests PROPERTIES DISABLE_PRECOMPILE_HEADERS ON
                                                     EXPORT_COMPILE_COMMANDS OFF)
endif()
