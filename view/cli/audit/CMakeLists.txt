parlor_sources(parlor-cli audit_command.cpp)
target_link_libraries(parlor-cli PRIVATE lib::json)
