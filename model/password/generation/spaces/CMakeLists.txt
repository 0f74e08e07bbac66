parlor_sources(parlor_model mixed_space.cpp required_space.cpp run_space.cpp stages.cpp)
