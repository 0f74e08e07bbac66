parlor_sources(parlor_model characters.cpp dialect.cpp letter_case.cpp word_finder.cpp word_rules.cpp)
