parlor_sources(parlor breach_dialog.cpp checklist_panel.cpp frame.cpp generator_dialog.cpp
                      piece_flow.cpp policies_dialog.cpp site_dialog.cpp verdict_card.cpp)
parlor_pictures(password)
