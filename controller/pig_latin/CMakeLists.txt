parlor_sources(parlor_controller
    closing.cpp commands.cpp controller.cpp file_requests.cpp help.cpp pages.cpp
    print_controller.cpp state.cpp words.cpp)
