parlor_sources(parlor_model job.cpp parallel.cpp)
