parlor_sources(parlor_model audit.cpp findings.cpp)
target_link_libraries(parlor_model PRIVATE lib::csv lib::psl)
parlor_add_folders()
