# What the manual promises keeps working. Add to these, and never edit them to follow a change.

parlor_test(commands_1_0 SOURCES commands_1_0_test.cpp LIBRARIES lib::json
            ARGUMENTS $<TARGET_FILE:parlor-cli> "${CMAKE_CURRENT_SOURCE_DIR}/commands_1_0.jsonl")
add_dependencies(commands_1_0_tests parlor-cli)

# The programs hold the model's names, which are the same in every build, so one builds them.
if(WIN32 OR CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    return()
endif()

function(parlor_program source output)
    cmake_path(GET source STEM name)
    add_executable(program_${name} "${source}")
    target_link_libraries(program_${name} PRIVATE parlor_model ${ARGN})
    add_test(NAME program_${name} COMMAND program_${name})
    set_tests_properties(program_${name} PROPERTIES LABELS promises
                         PASS_REGULAR_EXPRESSION "^${output}\r?\n$")
endfunction()

# A program for each job that the manual lists. Its first line says what it prints.
file(GLOB programs CONFIGURE_DEPENDS programs/*.cpp)
foreach(program ${programs})
    file(READ "${program}" text)
    string(REGEX MATCH "^// Prints: ([^\n]*)" first_line "${text}")
    set(output "${CMAKE_MATCH_1}")
    if(text MATCHES "file_store.h")
        parlor_program("${program}" "${output}" parlor_storage)
    else()
        parlor_program("${program}" "${output}")
    endif()
endforeach()

# The example in the manual is compiled from the page itself.
set(page "${PROJECT_SOURCE_DIR}/docs/architecture.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}")
file(READ "${page}" text)
if(NOT text MATCHES "```cpp\n(#include[^`]*int main[^`]*)```")
    message(FATAL_ERROR "${page} has lost its example of a program that uses the model.")
endif()
set(example "${CMAKE_MATCH_1}")
file(CONFIGURE OUTPUT example.cpp CONTENT "@example@" @ONLY)
parlor_program("${CMAKE_CURRENT_BINARY_DIR}/example.cpp" "Ellohay, orldway!\r?\nVery weak")
set_target_properties(program_example PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
