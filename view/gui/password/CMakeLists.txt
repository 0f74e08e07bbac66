parlor_sources(parlor breach_dialog.cpp checklist_panel.cpp frame.cpp generator_dialog.cpp
                      policies_dialog.cpp site_dialog.cpp)
parlor_pictures(password)
