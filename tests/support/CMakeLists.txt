# Boost.Test's runner is compiled from its headers, so the Windows build needs no Boost library.
add_library(parlor_test_main STATIC test_main.cpp)
target_link_libraries(parlor_test_main PUBLIC lib::boost)
if(WIN32) # Unoptimised, it has so many sections that MinGW takes ten seconds more over each link.
    target_compile_options(parlor_test_main PRIVATE -O1)
endif()

add_library(parlor_test_support STATIC)
parlor_sources(parlor_test_support process.cpp scratch_folder.cpp)
if(WIN32)
    target_link_libraries(parlor_test_support PRIVATE ws2_32) # Boost.Process brings Asio.
endif()
target_link_libraries(parlor_test_support PUBLIC parlor_controller lib::boost)
target_compile_definitions(parlor_test_support PUBLIC
    PARLOR_RANGE_SERVER="${CMAKE_CURRENT_SOURCE_DIR}/range_server.py")
target_precompile_headers(parlor_test_support PRIVATE
    <boost/test/unit_test.hpp> <fmt/format.h> <algorithm> <filesystem> <functional> <random>)
