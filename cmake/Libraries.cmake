# The system's libraries, under the names that the rest of the build uses.
# installer/windows/Libraries.cmake gives the same names to the cross-built ones.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(Boost 1.74 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(psl REQUIRED IMPORTED_TARGET libpsl)
find_library(PARLOR_CSV_LIBRARY csv REQUIRED)
find_path(PARLOR_CSV_INCLUDE csv.h REQUIRED)
pkg_check_modules(md4c REQUIRED IMPORTED_TARGET md4c)

# These are linked in, as their shared libraries have another name in each release of Debian.
find_library(PARLOR_GUMBO_LIBRARY NAMES libgumbo.a gumbo NAMES_PER_DIR REQUIRED)
find_path(PARLOR_GUMBO_INCLUDE gumbo.h REQUIRED)
find_library(PARLOR_UTF8PROC_LIBRARY NAMES libutf8proc.a utf8proc NAMES_PER_DIR REQUIRED)
find_path(PARLOR_UTF8PROC_INCLUDE utf8proc.h REQUIRED)
if(fmt_VERSION VERSION_LESS 10)
    # This comes before the shared library, which the linker then drops as unused.
    add_library(parlor_fmt STATIC "${CMAKE_CURRENT_LIST_DIR}/fmt_9.cpp")
    target_link_libraries(parlor_fmt PRIVATE fmt::fmt)
endif()

function(parlor_library name)
    add_library(lib::${name} INTERFACE IMPORTED)
    target_link_libraries(lib::${name} INTERFACE ${ARGN})
endfunction()

function(parlor_wx_library name)
    find_package(wxWidgets 3.2 REQUIRED COMPONENTS ${ARGN})
    parlor_library(${name} ${wxWidgets_LIBRARIES})
    target_include_directories(lib::${name} INTERFACE ${wxWidgets_INCLUDE_DIRS})
    target_compile_definitions(lib::${name} INTERFACE ${wxWidgets_DEFINITIONS})
endfunction()

parlor_library(boost Boost::headers)
parlor_library(cli11 CLI11::CLI11)
parlor_library(fmt $<TARGET_NAME_IF_EXISTS:parlor_fmt> fmt::fmt)
parlor_library(gumbo "${PARLOR_GUMBO_LIBRARY}")
target_include_directories(lib::gumbo INTERFACE "${PARLOR_GUMBO_INCLUDE}")
parlor_library(json nlohmann_json::nlohmann_json)
parlor_library(csv "${PARLOR_CSV_LIBRARY}")
target_include_directories(lib::csv INTERFACE "${PARLOR_CSV_INCLUDE}")
parlor_library(psl PkgConfig::psl)
parlor_library(md4c PkgConfig::md4c)
parlor_library(threads Threads::Threads)
parlor_library(utf8proc "${PARLOR_UTF8PROC_LIBRARY}")
target_include_directories(lib::utf8proc INTERFACE "${PARLOR_UTF8PROC_INCLUDE}")
parlor_wx_library(wx_base base)

if(PARLOR_GUI)
    parlor_wx_library(wx_gui core base)
    pkg_check_modules(desktop REQUIRED IMPORTED_TARGET gtk+-3.0)
    target_link_libraries(lib::wx_gui INTERFACE PkgConfig::desktop ${CMAKE_DL_LIBS})
    pkg_check_modules(canberra REQUIRED libcanberra) # The first sound loads the library.
    target_include_directories(lib::wx_gui INTERFACE ${canberra_INCLUDE_DIRS})
endif()
