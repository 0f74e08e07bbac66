parlor_sources(parlor account_list.cpp frame.cpp guide_panel.cpp)
parlor_pictures(audit)
