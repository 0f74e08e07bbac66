parlor_sources(parlor_model date.cpp guesser.cpp review.cpp round.cpp)
