parlor_sources(parlor password_frame.cpp)
