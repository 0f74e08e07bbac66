parlor_sources(parlor translator_dialogs.cpp translator_frame.cpp)
