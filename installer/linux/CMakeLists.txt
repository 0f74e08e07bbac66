# What `cmake --install` lays out on Linux, and the Debian package of it.

set(resource_folder "${PROJECT_SOURCE_DIR}/resources/linux")
set(here "${CMAKE_CURRENT_BINARY_DIR}")
string(TIMESTAMP build_date "%Y-%m-%d" UTC)

function(parlor_install_compressed text folder)
    cmake_path(GET text FILENAME name)
    # CMake's own gzip stores a time, which would make every build differ.
    execute_process(COMMAND gzip --best --no-name INPUT_FILE "${text}"
                    OUTPUT_FILE "${here}/${name}.gz" COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${here}/${name}.gz" DESTINATION "${folder}")
endfunction()

# The app looks for its data in ../share/parlor from its own folder, so any prefix serves.
install(TARGETS ${programs})
install(DIRECTORY "${data_folder}" DESTINATION share)
foreach(program ${programs})
    configure_file("${resource_folder}/${program}.1.in" ${program}.1 @ONLY)
    parlor_install_compressed("${here}/${program}.1" "${CMAKE_INSTALL_MANDIR}/man1")
endforeach()

set(doc_folder "${CMAKE_INSTALL_DATAROOTDIR}/doc/parlor")
file(READ "${PROJECT_SOURCE_DIR}/LICENSE" licence)
file(CONFIGURE OUTPUT copyright @ONLY CONTENT
     "${licence}\nThe terms of Parlor's libraries and word lists are in share/parlor/third-party-notices.txt.\n")
install(FILES "${here}/copyright" DESTINATION "${doc_folder}")

if(NOT PARLOR_GUI)
    return()
endif()

set(po_folder "${PROJECT_SOURCE_DIR}/resources/po")
list(TRANSFORM PARLOR_LANGUAGES REPLACE "(.+)" "${po_folder}/\\1.po" OUTPUT_VARIABLE catalogs)
set(metainfo "${here}/local.parlor.parlor.metainfo.xml")
configure_file("${resource_folder}/parlor.metainfo.xml.in" english.metainfo.xml @ONLY)
add_custom_command(OUTPUT "${metainfo}" parlor.desktop.in VERBATIM
    DEPENDS ${catalogs} "${here}/english.metainfo.xml" "${resource_folder}/parlor.desktop.in"
    COMMAND "${PARLOR_MSGFMT}" --xml -d "${po_folder}" --template english.metainfo.xml -o "${metainfo}"
    COMMAND "${PARLOR_MSGFMT}" --desktop -d "${po_folder}" --keyword --keyword=Name --keyword=Comment
            --keyword=Keywords --template "${resource_folder}/parlor.desktop.in" -o parlor.desktop.in)
add_custom_target(parlor_desktop_texts DEPENDS "${metainfo}")
add_dependencies(parlor parlor_desktop_texts)

configure_file(write_desktop_entry.cmake.in write_desktop_entry.cmake @ONLY)
install(SCRIPT "${here}/write_desktop_entry.cmake")
install(FILES "${here}/parlor.desktop" DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications")

install(FILES "${metainfo}" DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/metainfo")

set(icon_folder "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps")
install(FILES "${art_folder}/parlor.svg" DESTINATION "${icon_folder}")
foreach(picture ${tool_pictures})
    install(FILES "${art_folder}/${picture}.svg" DESTINATION "${icon_folder}" RENAME parlor-${picture}.svg)
endforeach()

# Debian requires an address and a changelog. example.org is reserved for placeholders.
set(PARLOR_MAINTAINER "${publisher} <nobody@example.org>" CACHE STRING "The Debian package's maintainer")
string(TIMESTAMP changelog_date "%a, %d %b %Y 00:00:00 +0000" UTC)
configure_file(changelog.in changelog @ONLY)
parlor_install_compressed("${here}/changelog" "${doc_folder}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME parlor)
set(CPACK_PACKAGE_CONTACT "${PARLOR_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "guessing game, Pig Latin translator and password checker")
set(CPACK_PACKAGE_DESCRIPTION_FILE "${CMAKE_CURRENT_SOURCE_DIR}/description.txt")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION utils)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Loaded at run time, so dpkg-shlibdeps cannot see them: the sound back end, GTK's SVG reader, and
# libcurl with the certificates that it trusts.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libcanberra-pulse, librsvg2-common, hicolor-icon-theme, libcurl4t64 | libcurl4, ca-certificates")
include(CPack)
