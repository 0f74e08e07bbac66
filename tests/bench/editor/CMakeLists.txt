if(NOT WIN32)
    add_library(stall_meter MODULE EXCLUDE_FROM_ALL stall_meter.cpp)
    target_link_libraries(stall_meter PRIVATE parlor_options PkgConfig::desktop)
endif()
