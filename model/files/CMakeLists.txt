parlor_sources(parlor_model atomic_file.cpp drafts.cpp file_lock.cpp input_file.cpp
               special_files.cpp)
if(WIN32)
    parlor_sources(parlor_model system_calls_windows.cpp)
else()
    parlor_sources(parlor_model system_calls_posix.cpp)
endif()
