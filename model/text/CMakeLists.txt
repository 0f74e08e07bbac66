parlor_sources(parlor_model
    accents.cpp grouped_number.cpp line_ends.cpp line_reader.cpp size_limit.cpp
    text_reader.cpp unicode.cpp)

# A target of its own keeps wxBase's headers out of the rest of the model.
add_library(parlor_decoder OBJECT named_encoding.cpp text_decoder.cpp)
target_link_libraries(parlor_decoder PRIVATE parlor_options lib::fmt lib::wx_base)
target_sources(parlor_model PRIVATE $<TARGET_OBJECTS:parlor_decoder>)
target_link_libraries(parlor_model PRIVATE $<LINK_ONLY:lib::wx_base>)
