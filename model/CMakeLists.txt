# The rules. wxWidgets' headers are not on this target's include path.
add_library(parlor_model STATIC)
target_link_libraries(parlor_model PUBLIC parlor_options lib::fmt lib::threads
                                   PRIVATE lib::utf8proc)

parlor_add_folders()
