# The cases and the documents are model-labelled.
parlor_test(pig_latin
    SOURCES back_test.cpp detection_test.cpp documents_test.cpp rules_test.cpp sheets_test.cpp
            stream_test.cpp word_list_test.cpp
    ARGUMENTS "${CMAKE_CURRENT_SOURCE_DIR}/documents")
parlor_embed(pig_latin_tests pig_latin_cases cases.tsv)
