parlor_sources(parlor
    game_frame.cpp name_dialog.cpp number_line_view.cpp review_dialog.cpp scores_dialog.cpp
    search_panel.cpp swap_roles_dialog.cpp)
