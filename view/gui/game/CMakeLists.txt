parlor_sources(parlor game_frame.cpp)
