parlor_sources(parlor_model attempt.cpp guess.cpp stretches.cpp)
