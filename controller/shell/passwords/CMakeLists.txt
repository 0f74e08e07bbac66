parlor_sources(parlor_controller fault_words.cpp file_words.cpp generation_words.cpp
               password_words.cpp)
