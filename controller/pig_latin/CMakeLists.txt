parlor_sources(parlor_controller commands.cpp controller.cpp help.cpp file_requests.cpp print_controller.cpp state.cpp)
