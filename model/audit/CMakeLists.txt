parlor_sources(parlor_model
    accounts.cpp address.cpp audit.cpp cores.cpp findings.cpp listing.cpp similar.cpp
    site_directory.cpp spreadsheet.cpp)
target_link_libraries(parlor_model PRIVATE lib::csv lib::psl)

add_subdirectory(reading)
