parlor_sources(parlor_model daily.cpp scores.cpp)
