parlor_sources(parlor_controller
    translator_controller.cpp translator_files.cpp translator_text.cpp)
