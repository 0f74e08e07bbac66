parlor_sources(parlor_model character_list.cpp checklist.cpp minimum_length.cpp password_settings.cpp)
target_link_libraries(parlor_model PRIVATE lib::boost lib::json lib::zxcvbn)

add_subdirectory(policy)
add_subdirectory(spaces)
add_subdirectory(generation)
add_subdirectory(strength)
add_subdirectory(breaches)
