add_executable(parlor WIN32)
parlor_sources(parlor main.cpp)
target_link_libraries(parlor PRIVATE parlor_controller parlor_storage lib::wx_gui)
target_compile_definitions(parlor PRIVATE PARLOR_VERSION="${PROJECT_VERSION}")
target_precompile_headers(parlor PRIVATE <wx/wx.h> <fmt/format.h> <filesystem> <functional> <map>
                                         <optional> <variant>)
add_dependencies(parlor parlor_sounds)

foreach(picture ${PARLOR_PICTURES})
    parlor_embed(parlor ${picture}_svg "${PROJECT_SOURCE_DIR}/resources/art/${picture}.svg")
endforeach()

add_subdirectory(platform)
add_subdirectory(widgets)
add_subdirectory(shell)
add_subdirectory(game)
add_subdirectory(translator)
add_subdirectory(password)
