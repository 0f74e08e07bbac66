parlor_sources(parlor_model common_words.cpp lenient_readings.cpp readings.cpp word_list.cpp)

file(GLOB scowl_lists "${PARLOR_SCOWL_DIR}/*-*.[0-9][0-9]")
if(NOT scowl_lists)
    message(FATAL_ERROR "There are no SCOWL word lists in ${PARLOR_SCOWL_DIR}. "
                        "Install the package scowl, or set PARLOR_SCOWL_DIR.")
endif()
set(word_list "${CMAKE_CURRENT_BINARY_DIR}/english_words.txt")
set(word_index "${CMAKE_CURRENT_BINARY_DIR}/english_word_index.bin")
add_custom_command(OUTPUT "${word_list}" "${word_index}"
    COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/make_word_list.py"
            "${PARLOR_SCOWL_DIR}" "${word_list}" "${word_index}"
    DEPENDS make_word_list.py ${scowl_lists} VERBATIM)
add_custom_target(parlor_english_words DEPENDS "${word_list}")
add_dependencies(parlor_model parlor_english_words)
parlor_embed(parlor_model english_words "${word_list}")
parlor_embed(parlor_model english_word_index "${word_index}")
