parlor_sources(parlor_controller error_words.cpp text.cpp)
