parlor_sources(parlor-cli audit_command.cpp findings_output.cpp)
target_link_libraries(parlor-cli PRIVATE lib::json)
