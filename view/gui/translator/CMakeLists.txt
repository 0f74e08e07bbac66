parlor_sources(parlor translator_frame.cpp)
