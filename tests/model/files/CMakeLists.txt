parlor_test(files SOURCES files_test.cpp)
