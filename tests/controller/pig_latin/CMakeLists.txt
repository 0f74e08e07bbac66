parlor_test(translator_controller SOURCES editing_test.cpp files_test.cpp keeping_work_test.cpp)
