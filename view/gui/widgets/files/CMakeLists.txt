parlor_sources(parlor file_chooser.cpp)
