# The libraries of the Windows build, under the same names as in cmake/Libraries.cmake.

set(library_script "${CMAKE_CURRENT_LIST_DIR}/build_libraries.sh")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${library_script}")
execute_process(COMMAND "${library_script}" OUTPUT_VARIABLE library_cache
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

# Everything is linked in, so that the programs need only Windows' own DLLs.
add_link_options(-static $<$<CONFIG:Release>:-s>)
link_libraries(bcrypt)
add_compile_definitions(UNICODE _UNICODE _WIN32_WINNT=0x0A00)

# The host's copy of a header-only library serves, but the rest of its include folder must stay
# out of the cross compiler's sight.
function(parlor_header_library name header)
    find_path(PARLOR_${name}_INCLUDE ${header} PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    string(REGEX REPLACE "/.*" "" folder ${header})
    set(include "${PROJECT_BINARY_DIR}/include")
    file(MAKE_DIRECTORY "${include}")
    file(CREATE_LINK "${PARLOR_${name}_INCLUDE}/${folder}" "${include}/${folder}" SYMBOLIC)
    add_library(lib::${name} INTERFACE IMPORTED)
    target_include_directories(lib::${name} INTERFACE "${include}")
endfunction()

function(parlor_cached_library name package archive)
    add_library(lib::${name} STATIC IMPORTED)
    set_target_properties(lib::${name} PROPERTIES
        IMPORTED_LOCATION "${library_cache}/${package}/lib/lib${archive}.a")
    target_include_directories(lib::${name} INTERFACE "${library_cache}/${package}/include")
endfunction()

parlor_header_library(boost boost/version.hpp)
parlor_header_library(cli11 CLI/CLI.hpp)
parlor_header_library(fmt fmt/format.h)
add_library(parlor_fmt STATIC "${PROJECT_SOURCE_DIR}/cmake/fmt_9.cpp")
target_include_directories(parlor_fmt SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/include")
target_link_libraries(lib::fmt INTERFACE parlor_fmt)
parlor_header_library(json nlohmann/json.hpp)

add_library(lib::threads INTERFACE IMPORTED)
target_link_libraries(lib::threads INTERFACE pthread)

parlor_cached_library(gumbo gumbo-parser gumbo)
parlor_cached_library(md4c md4c md4c)
parlor_cached_library(utf8proc utf8proc utf8proc)
target_compile_definitions(lib::utf8proc INTERFACE UTF8PROC_STATIC)
parlor_cached_library(csv libcsv csv)
parlor_cached_library(psl libpsl psl)
target_compile_definitions(lib::psl INTERFACE PSL_STATIC)

parlor_cached_library(wx_base wxwidgets3.2 wx_base)
target_compile_definitions(lib::wx_base INTERFACE __WXMSW__)
target_link_libraries(lib::wx_base INTERFACE shlwapi version ws2_32 z)

parlor_cached_library(wx_gui wxwidgets3.2 wx_core)
# uuid comes before oleacc, or their two copies of IID_IAccessible clash.
target_link_libraries(lib::wx_gui INTERFACE
    lib::wx_base comctl32 gdiplus imm32 msimg32 uuid oleacc rpcrt4 uxtheme winmm)
