parlor_sources(parlor-cli play_command.cpp)
