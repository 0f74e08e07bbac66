parlor_sources(parlor_model accounts.cpp cores.cpp similar.cpp)
