parlor_sources(parlor_model character_look.cpp)
