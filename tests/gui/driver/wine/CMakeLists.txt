if(NOT WIN32)
    parlor_sources(parlor_gui_driver wine_backend.cpp)
endif()
