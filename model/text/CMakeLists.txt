parlor_sources(parlor_model
    accents.cpp grouped_number.cpp line_ends.cpp line_reader.cpp short_text.cpp text_decoder.cpp
    text_reader.cpp unicode.cpp wording.cpp)

# A target of its own keeps wxBase's headers out of the rest of the model.
add_library(parlor_converter STATIC converter.cpp)
target_link_libraries(parlor_converter PRIVATE parlor_options lib::utf8proc lib::wx_base)
target_link_libraries(parlor_model PRIVATE parlor_converter)
