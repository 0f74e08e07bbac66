parlor_sources(parlor_controller game_text.cpp)
