parlor_sources(parlor_model lexicon.cpp)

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
            "${packs}" "${PARLOR_RUSSIAN_WORDS}" "${PARLOR_EFF_WORDS}" "${lexicon}"
    DEPENDS automaton.py favourites.txt fetch_packs.py hunspell.py make_lexicon.py runs.txt
            "${PARLOR_RUSSIAN_WORDS}" "${PARLOR_EFF_WORDS}")
add_custom_target(parlor_lexicon DEPENDS "${lexicon}")
add_dependencies(parlor_model parlor_lexicon)
parlor_embed(parlor_model lexicon "${lexicon}")
