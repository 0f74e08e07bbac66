if(NOT WIN32)
    pkg_check_modules(atspi REQUIRED IMPORTED_TARGET atspi-2 gio-2.0 xkbcommon)
    add_library(parlor_gui_driver STATIC)
    parlor_sources(parlor_gui_driver
        app.cpp gtk_backend.cpp keyboard.cpp listener.cpp other_program.cpp screen.cpp
        wayland_keyboard.cpp wine/wine_backend.cpp)
    target_compile_definitions(parlor_gui_driver PRIVATE
        OTHER_PROGRAM="${CMAKE_CURRENT_SOURCE_DIR}/other_program.py")
    target_link_libraries(parlor_gui_driver PUBLIC parlor_test_support PRIVATE PkgConfig::atspi)

    add_executable(drag_source drag_source.cpp)
    target_link_libraries(drag_source PRIVATE parlor_options PkgConfig::desktop)
    # For a suite that includes drag_file.h.
    function(parlor_drags_files suite)
        add_dependencies(${suite}_tests drag_source)
        target_compile_definitions(${suite}_tests PRIVATE DRAG_SOURCE="$<TARGET_FILE:drag_source>")
    endfunction()
else()
    # Under Wine the driver cannot ask AT-SPI, so a Windows program reads the screen for it.
    add_executable(screen_reader)
    parlor_sources(screen_reader wine/reader_main.cpp wine/read_windows.cpp)
    target_link_libraries(screen_reader PRIVATE parlor_model uuid oleacc)
    target_link_options(screen_reader PRIVATE -municode)
endif()
