parlor_sources(parlor-cli breach_options.cpp check_command.cpp checked_line.cpp
               generate_command.cpp policy_options.cpp)
target_link_libraries(parlor-cli PRIVATE lib::json)
