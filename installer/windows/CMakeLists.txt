# The programs' icons, version information and manifest; their layout; and the `setup` target.

find_program(PARLOR_RSVG_CONVERT rsvg-convert REQUIRED)
find_program(PARLOR_CONVERT convert REQUIRED)
find_program(PARLOR_MAKENSIS makensis REQUIRED)
set(resource_folder "${PROJECT_SOURCE_DIR}/resources/windows")

set(manifest "${CMAKE_CURRENT_BINARY_DIR}/parlor.manifest")
configure_file("${resource_folder}/parlor.manifest.in" "${manifest}" @ONLY)

foreach(picture parlor ${tool_pictures})
    set(icon "${CMAKE_CURRENT_BINARY_DIR}/${picture}.ico")
    add_custom_command(OUTPUT "${icon}" VERBATIM
        DEPENDS "${art_folder}/${picture}.svg" "${resource_folder}/make_icon.sh"
        COMMAND "${resource_folder}/make_icon.sh" "${art_folder}/${picture}.svg" "${icon}")
    list(APPEND icons "${icon}")
endforeach()

# CMake's own rule for windres breaks on a folder with a space in its name.
function(parlor_windows_resources program description has_windows)
    set(object "${CMAKE_CURRENT_BINARY_DIR}/${program}.res.o")
    configure_file("${resource_folder}/program.rc.in" ${program}.rc @ONLY)
    file(CREATE_LINK "${library_cache}/wxwidgets3.2/include/wx" "${CMAKE_CURRENT_BINARY_DIR}/wx" SYMBOLIC)
    add_custom_command(OUTPUT "${object}" VERBATIM
        DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc" "${manifest}" ${icons}
        COMMAND "${CMAKE_RC_COMPILER}" --include-dir . ${program}.rc ${program}.res.o)
    add_custom_target(${program}_resources DEPENDS "${object}")
    add_dependencies(${program} ${program}_resources)
    target_sources(${program} PRIVATE "${object}")
endfunction()

parlor_windows_resources(parlor "Parlor" 1)
parlor_windows_resources(parlor-cli "Parlor's command line" 0)

file(READ "${PROJECT_SOURCE_DIR}/LICENSE" licence)
file(CONFIGURE OUTPUT LICENSE.txt CONTENT "${licence}" @ONLY NEWLINE_STYLE CRLF)
install(TARGETS ${programs} RUNTIME DESTINATION .)
install(DIRECTORY "${data_folder}/" DESTINATION .)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/LICENSE.txt" DESTINATION .)

# The picture beside the installer's first and last pages, at twice its size for sharp screens.
add_custom_command(OUTPUT welcome.bmp DEPENDS "${art_folder}/parlor.svg" VERBATIM
    COMMAND "${PARLOR_RSVG_CONVERT}" --width 240 --output welcome.png "${art_folder}/parlor.svg"
    COMMAND "${PARLOR_CONVERT}" -size 328x628 "xc:#eef1f7" welcome.png -gravity north
            -geometry +0+90 -composite -type TrueColor BMP3:welcome.bmp)

add_custom_target(setup DEPENDS ${programs} welcome.bmp VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E rm -rf files
    COMMAND "${CMAKE_COMMAND}" --install "${PROJECT_BINARY_DIR}" --prefix files
    COMMAND "${CMAKE_COMMAND}" -P "${CMAKE_CURRENT_SOURCE_DIR}/list_files.cmake"
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/write_texts.py" files/locale texts.nsh
    COMMAND "${PARLOR_MAKENSIS}" -V2 -WX -NOCD -INPUTCHARSET UTF8 "-DVERSION=${PROJECT_VERSION}"
            "-DPUBLISHER=${publisher}" "-DCOPYRIGHT=${copyright}"
            "-DOUTPUT=${PROJECT_BINARY_DIR}/parlor-${PROJECT_VERSION}-setup.exe"
            "-X!addincludedir \"${CMAKE_CURRENT_SOURCE_DIR}\"" "${CMAKE_CURRENT_SOURCE_DIR}/parlor.nsi")
