parlor_sources(parlor_controller
    game_controller.cpp game_state.cpp game_text.cpp game_words.cpp number_line.cpp real_world.cpp
    review_state.cpp scores_controller.cpp swap_roles_controller.cpp)
