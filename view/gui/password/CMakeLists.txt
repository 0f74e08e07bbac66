parlor_sources(parlor breach_dialog.cpp checklist_panel.cpp generator_dialog.cpp password_frame.cpp
               policy_dialog.cpp reprompt_dialog.cpp site_dialog.cpp)
