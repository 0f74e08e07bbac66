parlor_test(pig_latin SOURCES back_test.cpp rules_test.cpp stream_test.cpp)
# The cases are model-labelled.
parlor_embed(pig_latin_tests pig_latin_cases cases.tsv)
