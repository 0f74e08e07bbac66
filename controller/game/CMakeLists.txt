parlor_sources(parlor_controller
    commands.cpp controller.cpp daily_state.cpp friend_controller.cpp help.cpp player_names.cpp
    real_world.cpp remarks.cpp review_state.cpp round_state.cpp scores_controller.cpp
    search_state.cpp shared_result.cpp state.cpp swap_roles_controller.cpp typed_text.cpp
    words.cpp)
