parlor_sources(parlor_model document.cpp document_files.cpp stream_translator.cpp task.cpp translation.cpp)
parlor_add_folders()
