parlor_sources(parlor_model document.cpp stream_translator.cpp task.cpp translation.cpp)
parlor_add_folders()
