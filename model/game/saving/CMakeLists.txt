parlor_sources(parlor_model saved_daily.cpp saved_round.cpp saved_scores.cpp saved_values.cpp
               score_book.cpp)
