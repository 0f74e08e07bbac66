parlor_sources(parlor_model
    affixes.cpp cheapest.cpp counting.cpp dates.cpp known_words.cpp letters.cpp passphrases.cpp
    repeats.cpp search.cpp spacing.cpp spellings.cpp walks.cpp words.cpp zxcvbn_pieces.cpp)
