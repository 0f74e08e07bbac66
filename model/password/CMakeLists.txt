parlor_sources(parlor_model character_list.cpp checker.cpp checklist.cpp english.cpp generator_choice.cpp
               inspector.cpp minimum_length.cpp password_settings.cpp policy_choice.cpp
               policy_file.cpp)
if(WIN32)
    parlor_sources(parlor_model core_dumps_windows.cpp)
else()
    parlor_sources(parlor_model core_dumps_posix.cpp)
endif()
target_link_libraries(parlor_model PRIVATE lib::boost lib::json lib::zxcvbn)

add_subdirectory(policy)
add_subdirectory(spaces)
add_subdirectory(generation)
add_subdirectory(strength)
add_subdirectory(breaches)
