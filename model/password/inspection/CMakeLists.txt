parlor_sources(parlor_model character_list.cpp english.cpp inspector.cpp)
