parlor_gui_test(translator_gui SOURCES translator_window_test.cpp)

add_executable(drag_source drag_source.cpp)
target_link_libraries(drag_source PRIVATE parlor_options PkgConfig::desktop)
add_dependencies(translator_gui_tests drag_source)
target_compile_definitions(translator_gui_tests PRIVATE DRAG_SOURCE="$<TARGET_FILE:drag_source>")
