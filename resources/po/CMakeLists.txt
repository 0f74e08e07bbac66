# parlor.pot, the template from which a translation starts, is made from the marked texts.

find_program(PARLOR_XGETTEXT xgettext REQUIRED)
find_program(PARLOR_MSGFMT msgfmt REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
     "${PROJECT_SOURCE_DIR}/controller/*.cpp" "${PROJECT_SOURCE_DIR}/controller/*.h"
     "${PROJECT_SOURCE_DIR}/view/gui/*.cpp" "${PROJECT_SOURCE_DIR}/view/gui/*.h")
list(TRANSFORM sources PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE source_paths)

set(PARLOR_TEMPLATE "${PROJECT_BINARY_DIR}/parlor.pot" CACHE INTERNAL "")
add_custom_command(OUTPUT "${PARLOR_TEMPLATE}"
    COMMAND "${PARLOR_XGETTEXT}" --language=C++ --from-code=UTF-8 --no-wrap
            --keyword --keyword=tr --keyword=N_ --keyword=NC_:1c,2 --keyword=NN_:1,2
            --add-comments=TRANSLATORS --package-name=Parlor "--package-version=${PROJECT_VERSION}"
            "--output=${PARLOR_TEMPLATE}" ${sources}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" DEPENDS ${source_paths}
    COMMENT "Making the template for translations" VERBATIM)
add_custom_target(parlor_template DEPENDS "${PARLOR_TEMPLATE}")
