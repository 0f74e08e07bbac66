parlor_sources(parlor_model address.cpp site_directory.cpp)
