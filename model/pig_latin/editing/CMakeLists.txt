parlor_sources(parlor_model draft.cpp file_job.cpp finding.cpp history.cpp options.cpp)
