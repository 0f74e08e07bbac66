parlor_sources(parlor_model unicode.cpp wording.cpp)
