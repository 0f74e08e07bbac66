parlor_sources(parlor_model letter_model.cpp lexicon.cpp)

find_file(PARLOR_RUSSIAN_WORDS ru_RU.dic PATHS /usr/share/hunspell /usr/share/myspell
          NO_CMAKE_FIND_ROOT_PATH DOC "Hunspell's Russian dictionary, with ru_RU.aff beside it")
if(NOT PARLOR_RUSSIAN_WORDS)
    message(FATAL_ERROR "There is no ru_RU.dic. "
                        "Install the package hunspell-ru, or set PARLOR_RUSSIAN_WORDS.")
endif()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS fetch_packs.py)
execute_process(COMMAND "${Python3_EXECUTABLE}" "${CMAKE_CURRENT_SOURCE_DIR}/fetch_packs.py"
                OUTPUT_VARIABLE packs OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(PARLOR_WORD_PACKS "${packs}" CACHE INTERNAL "The folder with the fetched word lists")

set(lexicon "${CMAKE_CURRENT_BINARY_DIR}/lexicon.bin")
add_custom_command(OUTPUT "${lexicon}" VERBATIM
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/make_lexicon.py"
            "${packs}" "${PARLOR_RUSSIAN_WORDS}" "${PARLOR_EFF_WORDS}" "${PARLOR_SCOWL_DIR}"
            "${lexicon}"
    DEPENDS automaton.py favourites.txt fetch_packs.py hunspell.py make_lexicon.py runs.txt
            word_packs.py "${PARLOR_RUSSIAN_WORDS}" "${PARLOR_EFF_WORDS}")
set(letter_model "${CMAKE_CURRENT_BINARY_DIR}/letter_model.bin")
add_custom_command(OUTPUT "${letter_model}" VERBATIM
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/make_letter_model.py"
            "${packs}" "${letter_model}"
    DEPENDS fetch_packs.py make_letter_model.py word_packs.py)
add_custom_target(parlor_lexicon DEPENDS "${lexicon}" "${letter_model}")
add_dependencies(parlor_model parlor_lexicon)
parlor_embed(parlor_model lexicon "${lexicon}")
parlor_embed(parlor_model letter_model "${letter_model}")
