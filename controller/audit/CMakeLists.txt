parlor_sources(parlor_controller commands.cpp controller.cpp description.cpp file_commands.cpp
               guide_commands.cpp help.cpp report.cpp state.cpp summary.cpp words.cpp)
