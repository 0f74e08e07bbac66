parlor_sources(parlor_model
    document_file.cpp entities.cpp format.cpp html.cpp html_tree.cpp markdown.cpp pieces.cpp
    placeholders.cpp prose.cpp subtitles.cpp)
target_link_libraries(parlor_model PRIVATE lib::gumbo lib::md4c)
