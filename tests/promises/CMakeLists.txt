# What was written against release 1.0 keeps working.

parlor_test(model_1_0 SOURCES program_1_0_test.cpp
            LIBRARIES parlor_storage)

parlor_test(commands_1_0 SOURCES commands_1_0_test.cpp LIBRARIES lib::json
            ARGUMENTS $<TARGET_FILE:parlor-cli> "${CMAKE_CURRENT_SOURCE_DIR}/commands_1_0.jsonl")
add_dependencies(commands_1_0_tests parlor-cli)

# The example in the manual is compiled from the page itself.
set(page "${PROJECT_SOURCE_DIR}/docs/architecture.md")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}")
file(READ "${page}" text)
if(NOT text MATCHES "```cpp\n(#include[^`]*int main[^`]*)```")
    message(FATAL_ERROR "${page} has lost its example of a program that uses the model.")
endif()
set(example "${CMAKE_MATCH_1}")
file(CONFIGURE OUTPUT example.cpp CONTENT "@example@" @ONLY)
add_executable(model_example "${CMAKE_CURRENT_BINARY_DIR}/example.cpp")
target_link_libraries(model_example PRIVATE parlor_model)
set_target_properties(model_example PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
add_test(NAME model_example COMMAND model_example)
set_tests_properties(model_example PROPERTIES LABELS promises
                     PASS_REGULAR_EXPRESSION "^Ellohay, orldway!\r?\nVery weak")
