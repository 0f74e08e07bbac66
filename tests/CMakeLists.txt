set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
# Tests spend their time in the product, so their own code is built for a quick compile.
set(CMAKE_CXX_FLAGS_RELEASE "-O0")

# In a unity build GCC takes each file for a header, and warns of fixtures in unnamed namespaces.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

add_subdirectory(support)

# One Boost.Test program, NAME_tests:
#   parlor_test(NAME SOURCES file... [LIBRARIES target...] [LAUNCHER word...] [ARGUMENTS word...])
# Its CTest label is the folder under tests/. ARGUMENTS reach the tests as the suite's argv.
function(parlor_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES;LAUNCHER;ARGUMENTS")
    set(program ${name}_tests)
    add_executable(${program})
    parlor_sources(${program} ${test_SOURCES})
    target_link_libraries(${program} PRIVATE parlor_test_main parlor_test_support ${test_LIBRARIES})
    if(NOT test_LIBRARIES MATCHES "wx_") # whose definitions would not fit the precompiled header
        target_precompile_headers(${program} REUSE_FROM parlor_test_support)
    endif()
    add_test(NAME ${name} COMMAND ${test_LAUNCHER} ${CMAKE_CROSSCOMPILING_EMULATOR}
                                  $<TARGET_FILE:${program}> -- ${test_ARGUMENTS})
    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}/tests" "${CMAKE_CURRENT_SOURCE_DIR}")
    string(REGEX REPLACE "/.*" "" label "${folder}")
    set_tests_properties(${name} PROPERTIES LABELS ${label} TIMEOUT 900)
endfunction()

add_subdirectory(model)
add_subdirectory(controller)
add_subdirectory(cli)
add_subdirectory(promises)
if(NOT WIN32)
    add_subdirectory(fuzz)
endif()
if(PARLOR_GUI)
    add_subdirectory(gui)
    add_subdirectory(install)
    add_subdirectory(bench)
endif()
