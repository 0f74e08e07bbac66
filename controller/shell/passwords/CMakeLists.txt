parlor_sources(parlor_controller breach_consent.cpp fault_words.cpp file_words.cpp
               generation_words.cpp password_words.cpp range_words.cpp)
