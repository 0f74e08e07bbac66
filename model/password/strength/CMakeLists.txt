parlor_sources(parlor_model folding.cpp pieces.cpp runs.cpp strength.cpp verdict.cpp word_lists.cpp)

find_file(PARLOR_EFF_WORDS eff-long PATHS /usr/lib/python3/dist-packages/xkcdpass/static
          NO_CMAKE_FIND_ROOT_PATH REQUIRED DOC "EFF's long word list, one word a line")
parlor_embed(parlor_model eff_word_list "${PARLOR_EFF_WORDS}")

# The ranked lists have few words long enough to pass for a NIST password, so SCOWL supplies those.
set(long_word_file "${CMAKE_CURRENT_BINARY_DIR}/long_words.txt")
if("${CMAKE_CURRENT_LIST_FILE}" IS_NEWER_THAN "${long_word_file}")
    file(GLOB scowl_lists "${PARLOR_SCOWL_DIR}/english-words.[1-8]?"
         "${PARLOR_SCOWL_DIR}/american-words.[1-8]?" "${PARLOR_SCOWL_DIR}/british-words.[1-8]?")
    foreach(list ${scowl_lists})
        file(STRINGS "${list}" words LENGTH_MINIMUM 15 REGEX "^[a-z]+$" ENCODING UTF-8)
        list(APPEND long_words ${words})
    endforeach()
    list(JOIN long_words "\n" long_words)
    file(WRITE "${long_word_file}" "${long_words}\n")
endif()
parlor_embed(parlor_model long_word_list "${long_word_file}")

add_subdirectory(lexicon)
add_subdirectory(search)
