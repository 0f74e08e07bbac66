# Compiles the catalogs of the languages in LINGUAS, and makes parlor.pot, from which one starts.

find_program(PARLOR_XGETTEXT xgettext REQUIRED)
find_program(PARLOR_MSGFMT msgfmt REQUIRED)
find_program(PARLOR_MSGMERGE msgmerge REQUIRED)
set(PARLOR_WX_CATALOGS /usr/share/locale CACHE PATH "The folder with wxWidgets' own catalogs")

file(STRINGS LINGUAS languages)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS LINGUAS)
set(PARLOR_LANGUAGES "${languages}" CACHE INTERNAL "")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     "${PROJECT_SOURCE_DIR}/controller/*.cpp" "${PROJECT_SOURCE_DIR}/controller/*.h"
     "${PROJECT_SOURCE_DIR}/view/gui/*.cpp" "${PROJECT_SOURCE_DIR}/view/gui/*.h")
list(APPEND sources installer/windows/write_texts.py resources/linux/parlor.metainfo.xml.in)
list(TRANSFORM sources PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE source_paths)
set(desktop_entry resources/linux/parlor.desktop.in)

set(PARLOR_TEMPLATE "${PROJECT_BINARY_DIR}/parlor.pot" CACHE INTERNAL "")
set(extract "${PARLOR_XGETTEXT}" --from-code=UTF-8 --no-wrap --add-comments=TRANSLATORS --keyword
            --package-name=Parlor "--package-version=${PROJECT_VERSION}" "--output=${PARLOR_TEMPLATE}")
add_custom_command(OUTPUT "${PARLOR_TEMPLATE}"
    COMMAND ${extract} --keyword=tr --keyword=N_ --keyword=NC_:1c,2 --keyword=NN_:1,2 ${sources}
    COMMAND ${extract} --keyword=Name --keyword=Comment --keyword=Keywords --join-existing ${desktop_entry}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    DEPENDS ${source_paths} "${PROJECT_SOURCE_DIR}/${desktop_entry}"
    COMMENT "Making the template for translations" VERBATIM)
add_custom_target(parlor_template DEPENDS "${PARLOR_TEMPLATE}")

# Adds the source's new texts to each catalog, and marks the changed ones as fuzzy.
add_custom_target(update_catalogs)
add_dependencies(update_catalogs parlor_template)

foreach(language ${languages})
    set(catalog "${CMAKE_CURRENT_SOURCE_DIR}/${language}.po")
    set(folder "${PROJECT_BINARY_DIR}/share/parlor/locale/${language}/LC_MESSAGES")
    file(MAKE_DIRECTORY "${folder}")
    add_custom_command(OUTPUT "${folder}/parlor.mo" DEPENDS "${catalog}" VERBATIM
        COMMAND "${PARLOR_MSGFMT}" --check "--output-file=${folder}/parlor.mo" "${catalog}")
    list(APPEND compiled "${folder}/parlor.mo")
    add_custom_command(TARGET update_catalogs POST_BUILD VERBATIM
        COMMAND "${PARLOR_MSGMERGE}" --update --backup=none --no-wrap --add-location=file
                "${catalog}" "${PARLOR_TEMPLATE}")

    # The stock buttons, such as Cancel, are in wxWidgets' catalog. Windows has no copy of its own.
    find_file(PARLOR_WX_CATALOG_${language} NAMES wxstd-3.2.mo wxstd.mo REQUIRED
              PATHS "${PARLOR_WX_CATALOGS}/${language}/LC_MESSAGES" NO_CMAKE_FIND_ROOT_PATH)
    configure_file("${PARLOR_WX_CATALOG_${language}}" "${folder}/wxstd.mo" COPYONLY)
endforeach()
add_custom_target(parlor_catalogs DEPENDS ${compiled})
