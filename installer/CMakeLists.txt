# What is installed, and the packages that carry it.

set(data_folder "${PROJECT_BINARY_DIR}/share/parlor")
set(notices "${data_folder}/third-party-notices.txt")
add_custom_command(OUTPUT "${notices}" DEPENDS write_notices.py VERBATIM
    COMMAND "${Python3_EXECUTABLE}" "${CMAKE_CURRENT_SOURCE_DIR}/write_notices.py"
            ${CMAKE_SYSTEM_NAME} "${notices}" --word-packs "${PARLOR_WORD_PACKS}")
add_custom_target(parlor_notices DEPENDS "${notices}")

set(programs parlor-cli)
if(PARLOR_GUI)
    list(APPEND programs parlor)
endif()
foreach(program ${programs})
    add_dependencies(${program} parlor_notices)
endforeach()

set(publisher "The Parlor developers")
file(STRINGS "${PROJECT_SOURCE_DIR}/LICENSE" copyright REGEX "^Copyright")
set(tool_pictures game pig_latin password audit)
set(art_folder "${PROJECT_SOURCE_DIR}/resources/art")

if(NOT WIN32)
    add_subdirectory(linux)
elseif(PARLOR_GUI)
    add_subdirectory(windows)
endif()
