parlor_sources(parlor_model
    addresses.cpp affixes.cpp cheapest.cpp counting.cpp dates.cpp known_words.cpp letters.cpp
    passphrases.cpp repeats.cpp search.cpp sentences.cpp spacing.cpp spellings.cpp walks.cpp
    wording.cpp words.cpp)
