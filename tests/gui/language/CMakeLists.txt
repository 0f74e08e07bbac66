# The pseudo-language passes for Volapük, which wxWidgets knows of and GTK has no catalog for.
set(catalogs "${CMAKE_CURRENT_BINARY_DIR}/catalogs")
file(MAKE_DIRECTORY "${catalogs}/vo")
add_custom_command(OUTPUT "${catalogs}/vo/parlor.mo"
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/make_pseudo_language.py"
            "${PARLOR_TEMPLATE}" "${catalogs}/pseudo.po"
    COMMAND "${PARLOR_MSGFMT}" -o "${catalogs}/vo/parlor.mo" "${catalogs}/pseudo.po"
    DEPENDS make_pseudo_language.py po_file.py parlor_template "${PARLOR_TEMPLATE}" VERBATIM)
add_custom_command(OUTPUT "${catalogs}/de_DE.UTF-8/LC_NUMERIC"
    COMMAND localedef -i de_DE -f UTF-8 "${catalogs}/de_DE.UTF-8" VERBATIM)
add_custom_target(parlor_pseudo_language
    DEPENDS "${catalogs}/vo/parlor.mo" "${catalogs}/de_DE.UTF-8/LC_NUMERIC")

parlor_gui_test(language_gui SOURCES choice_test.cpp language_test.cpp)
add_dependencies(language_gui_tests parlor_pseudo_language)
target_compile_definitions(language_gui_tests PRIVATE CATALOGS="${catalogs}"
    PO_FOLDER="${PROJECT_SOURCE_DIR}/resources/po" FIND_FAULTS="${CMAKE_CURRENT_SOURCE_DIR}/find_faults.py")

add_test(NAME texts WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
         COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/check_texts.py"
                 "${PARLOR_TEMPLATE}")
add_executable(list_commands list_commands.cpp)
target_link_libraries(list_commands PRIVATE parlor_controller)
add_test(NAME catalogs WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
         COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/check_catalogs.py"
                 "${PARLOR_TEMPLATE}" $<TARGET_FILE:list_commands>)
set_tests_properties(texts catalogs PROPERTIES LABELS controller)
