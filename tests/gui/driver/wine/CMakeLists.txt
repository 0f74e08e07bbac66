# Under Wine the driver cannot ask AT-SPI, so a Windows program reads the screen for it.
if(WIN32)
    add_executable(screen_reader)
    parlor_sources(screen_reader reader_main.cpp read_windows.cpp)
    target_link_libraries(screen_reader PRIVATE parlor_model uuid oleacc)
    target_link_options(screen_reader PRIVATE -municode)
else()
    parlor_sources(parlor_gui_driver wine_backend.cpp)
endif()
