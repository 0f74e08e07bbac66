parlor_sources(parlor_model settings.cpp)
