add_executable(parlor-cli)
parlor_sources(parlor-cli main.cpp own_output.cpp)
if(WIN32)
    parlor_sources(parlor-cli console_windows.cpp)
    target_link_options(parlor-cli PRIVATE -municode)
else()
    parlor_sources(parlor-cli console_posix.cpp)
endif()
target_link_libraries(parlor-cli PRIVATE parlor_controller lib::cli11)
target_compile_definitions(parlor-cli PRIVATE PARLOR_VERSION="${PROJECT_VERSION}")

parlor_add_folders()
# Most of each file's time goes on CLI11, so a unity build takes them all as one.
set_target_properties(parlor-cli PROPERTIES UNITY_BUILD_MODE BATCH)
