if(NOT WIN32)
    add_executable(bare_frame EXCLUDE_FROM_ALL bare_frame.cpp)
    target_link_libraries(bare_frame PRIVATE parlor_options lib::wx_gui)
endif()
