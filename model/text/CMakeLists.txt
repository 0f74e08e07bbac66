parlor_sources(parlor_model
    line_ends.cpp line_reader.cpp short_text.cpp text_decoder.cpp text_reader.cpp unicode.cpp
    wording.cpp)
