# These install and remove Parlor for the current user, so ./dev test-windows gives them a new
# Wine prefix.
parlor_test(setup SOURCES installation.cpp programs_test.cpp setup_test.cpp
    LIBRARIES version
    ARGUMENTS "${PROJECT_BINARY_DIR}/parlor-${PROJECT_VERSION}-setup.exe" ${PROJECT_VERSION})
add_dependencies(setup_tests setup)
