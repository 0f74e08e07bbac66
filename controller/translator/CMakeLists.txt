parlor_sources(parlor_controller commands.cpp controller.cpp state.cpp)
