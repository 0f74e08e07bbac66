parlor_sources(parlor text_box.cpp translator_dialogs.cpp translator_frame.cpp)
