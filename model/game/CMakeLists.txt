parlor_sources(parlor_model
    attempt.cpp daily.cpp date.cpp difficulty.cpp game.cpp game_mode.cpp guess.cpp guesser.cpp
    review.cpp round.cpp saved_daily.cpp saved_round.cpp saved_scores.cpp saved_values.cpp
    score_book.cpp scores.cpp)

add_subdirectory(rules)
