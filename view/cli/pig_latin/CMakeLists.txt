parlor_sources(parlor-cli translate_command.cpp)
