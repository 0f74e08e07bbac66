parlor_test(pig_latin_controller
    SOURCES closing_test.cpp editing_test.cpp files_test.cpp keeping_work_test.cpp
    pages_test.cpp writer_test.cpp)
