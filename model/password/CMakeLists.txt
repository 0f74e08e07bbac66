parlor_sources(parlor_model checker.cpp checklist.cpp policy_file.cpp)
target_link_libraries(parlor_model PRIVATE lib::boost lib::json lib::psl)
parlor_add_folders()
