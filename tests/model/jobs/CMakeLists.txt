parlor_test(jobs SOURCES job_test.cpp)

# The same tests again, with the code that shares data between threads under ThreadSanitizer.
if(NOT WIN32 AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize" AND NOT CMAKE_UNITY_BUILD)
    # GCC 12's runtime cannot start with the address randomisation of newer kernels.
    parlor_test(job_races LAUNCHER setarch --addr-no-randomize LIBRARIES parlor_model
        SOURCES job_test.cpp "${PROJECT_SOURCE_DIR}/model/jobs/job.cpp"
                "${PROJECT_SOURCE_DIR}/model/pig_latin/editing/file_job.cpp")
    target_compile_options(job_races_tests PRIVATE -fsanitize=thread -g1)
    target_link_options(job_races_tests PRIVATE -fsanitize=thread)
endif()
