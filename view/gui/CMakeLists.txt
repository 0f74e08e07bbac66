add_executable(parlor WIN32)
parlor_sources(parlor main.cpp)
target_link_libraries(parlor PRIVATE parlor_controller parlor_storage lib::wx_gui)
target_compile_definitions(parlor PRIVATE PARLOR_VERSION="${PROJECT_VERSION}")
list(JOIN PARLOR_LANGUAGES " " languages)
target_compile_definitions(parlor PRIVATE PARLOR_LANGUAGES="${languages}")
# wxWidgets' own N_ macro would hide the function of that name in controller/shell/language.
target_compile_definitions(parlor PRIVATE WXINTL_NO_GETTEXT_MACRO)
target_precompile_headers(parlor PRIVATE <wx/wx.h> <fmt/format.h> <filesystem> <functional> <map>
                                         <optional> <variant>)
add_dependencies(parlor parlor_sounds parlor_catalogs)

# Compiles in each resources/art/NAME.svg, as embedded::NAME_svg().
function(parlor_pictures)
    foreach(picture ${ARGN})
        parlor_embed(parlor ${picture}_svg "${PROJECT_SOURCE_DIR}/resources/art/${picture}.svg")
    endforeach()
endfunction()

parlor_add_folders()
