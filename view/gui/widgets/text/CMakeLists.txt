parlor_sources(parlor password_box.cpp scroll_pair.cpp text_box.cpp)
