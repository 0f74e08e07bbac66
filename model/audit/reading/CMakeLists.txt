parlor_sources(parlor_model archive.cpp export.cpp export_file.cpp other_formats.cpp)
parlor_add_folders()

# A target of its own keeps wxBase's headers out of the rest of the model.
add_library(parlor_zip OBJECT zip_reader.cpp)
target_link_libraries(parlor_zip PRIVATE parlor_options lib::fmt lib::wx_base)
target_sources(parlor_model PRIVATE $<TARGET_OBJECTS:parlor_zip>)
