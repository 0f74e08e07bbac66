parlor_sources(parlor_model line_reader.cpp text_decoder.cpp text_reader.cpp unicode.cpp wording.cpp)
