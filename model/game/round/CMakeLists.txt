parlor_sources(parlor_model attempt.cpp guess.cpp guesser.cpp review.cpp round.cpp)
