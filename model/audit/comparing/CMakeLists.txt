parlor_sources(parlor_model
    accounts.cpp cores.cpp hiding.cpp judging.cpp merging.cpp similar.cpp substring_search.cpp)
