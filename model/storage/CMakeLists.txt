parlor_sources(parlor_model settings.cpp)

# This uses only wxWidgets' wxBase, which needs no display.
add_library(parlor_storage STATIC)
parlor_sources(parlor_storage file_store.cpp settings_file.cpp)
target_link_libraries(parlor_storage PUBLIC parlor_model PRIVATE lib::wx_base)
