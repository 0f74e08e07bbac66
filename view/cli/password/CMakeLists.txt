parlor_sources(parlor-cli check_command.cpp generate_command.cpp policy_options.cpp)
target_link_libraries(parlor-cli PRIVATE lib::json)
