parlor_sources(parlor_model online_breaches.cpp range_reply.cpp range_service.cpp)

if(WIN32)
    set(client http_client_windows.cpp)
    target_link_libraries(parlor_model PRIVATE winhttp)
else()
    set(client http_client_posix.cpp)
    pkg_check_modules(curl REQUIRED libcurl) # The first request loads the library.
    target_include_directories(parlor_model SYSTEM PRIVATE ${curl_INCLUDE_DIRS})
    target_link_libraries(parlor_model PRIVATE ${CMAKE_DL_LIBS})
endif()
# By itself, so that the system's macros stay out of the rest of a unity build.
target_sources(parlor_model PRIVATE ${client})
set_source_files_properties(${client} TARGET_DIRECTORY parlor_model PROPERTIES
                            COMPILE_DEFINITIONS PARLOR_VERSION="${PROJECT_VERSION}")
