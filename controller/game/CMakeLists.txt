parlor_sources(parlor_controller
    commands.cpp controller.cpp help.cpp friend_controller.cpp real_world.cpp remarks.cpp review_state.cpp
    round_state.cpp scores_controller.cpp search_state.cpp state.cpp swap_roles_controller.cpp
    words.cpp)
