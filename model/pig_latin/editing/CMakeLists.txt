parlor_sources(parlor_model document_files.cpp file_job.cpp history.cpp options.cpp sheets.cpp)
