parlor_sources(parlor_model
    daily.cpp date.cpp difficulty.cpp game.cpp guess.cpp guesser.cpp review.cpp round.cpp
    saved_round.cpp saved_scores.cpp saved_values.cpp score_book.cpp scores.cpp)
