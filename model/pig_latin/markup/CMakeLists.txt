parlor_sources(parlor_model
    document_file.cpp entities.cpp format.cpp html.cpp html_tree.cpp markdown.cpp outline.cpp
    pieces.cpp placeholders.cpp prose.cpp substation.cpp subtitles.cpp)
target_link_libraries(parlor_model PRIVATE lib::gumbo lib::md4c)
