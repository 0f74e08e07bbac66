parlor_sources(parlor_model back_fast_path.cpp back_translator.cpp detection.cpp)
parlor_add_folders()
