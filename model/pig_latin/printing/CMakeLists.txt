parlor_sources(parlor_model sheets.cpp)
