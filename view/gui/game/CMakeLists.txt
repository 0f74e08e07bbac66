parlor_sources(parlor
    board_view.cpp digit_keys.cpp frame.cpp friend_dialog.cpp mode_lists.cpp number_line_view.cpp
    pips_view.cpp review_dialog.cpp score_box.cpp scores_dialog.cpp search_panel.cpp
    swap_roles_dialog.cpp)
parlor_pictures(game too_low too_high puzzled won lost)
