# How every Parlor target is compiled.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# -O3 compiles slower and runs no faster here.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

find_program(PARLOR_CCACHE ccache)
if(PARLOR_CCACHE)
    # ccache needs this sloppiness to cache anything that uses a precompiled header. Its depend mode
    # spares a run of the preprocessor at each miss.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env
        "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        "${PARLOR_CCACHE}")
endif()

add_library(parlor_options INTERFACE)
target_include_directories(parlor_options INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_options(parlor_options INTERFACE -Wall -Wextra -Wconversion -Wshadow
    # Designated initialisers leave members at their defaults on purpose.
    -Wno-missing-field-initializers
    # GCC 12 warns falsely inside std::string's operator+ (GCC bug 105329).
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
    $<$<BOOL:${PARLOR_WARNINGS_AS_ERRORS}>:-Werror>)
if(NOT WIN32)
    # A unity build puts a whole tool in one object file, of which a program may need only a part.
    target_compile_options(parlor_options INTERFACE -ffunction-sections -fdata-sections)
    target_link_options(parlor_options INTERFACE LINKER:--gc-sections)
endif()

# Adds this folder's sources to a target. A unity build compiles each of the target's top folders as
# one file, with the folders below it: for parlor_model, all of model/game is one.
function(parlor_sources target)
    target_sources(${target} PRIVATE ${ARGN})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(top ${target} SOURCE_DIR)
    file(RELATIVE_PATH folder "${top}" "${CMAKE_CURRENT_SOURCE_DIR}")
    string(REGEX REPLACE "/.*" "" folder "${folder}")
    if(NOT folder)
        cmake_path(GET top FILENAME folder)
    endif()
    set_source_files_properties(${ARGN} TARGET_DIRECTORY ${target}
                                PROPERTIES UNITY_GROUP ${folder})
endfunction()

# Adds each folder here that has a CMakeLists.txt, so that a new tool is in no list of folders.
function(parlor_add_folders)
    file(GLOB lists CONFIGURE_DEPENDS "*/CMakeLists.txt")
    foreach(list ${lists})
        cmake_path(GET list PARENT_PATH folder)
        add_subdirectory("${folder}")
    endforeach()
endfunction()
