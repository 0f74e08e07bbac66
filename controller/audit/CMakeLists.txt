parlor_sources(parlor_controller commands.cpp controller.cpp help.cpp description.cpp report.cpp state.cpp words.cpp)
