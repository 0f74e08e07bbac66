parlor_sources(parlor_model daily.cpp date.cpp score_book.cpp scores.cpp)
