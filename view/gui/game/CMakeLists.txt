parlor_sources(parlor frame.cpp number_line_view.cpp review_dialog.cpp scores_dialog.cpp
                      search_panel.cpp swap_roles_dialog.cpp)
parlor_pictures(game too_low too_high puzzled won lost)
