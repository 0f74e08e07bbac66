parlor_sources(parlor frame.cpp)
parlor_pictures(translator)
