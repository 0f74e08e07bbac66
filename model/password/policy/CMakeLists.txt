parlor_sources(parlor_model carried_sites.cpp character_set.cpp policy.cpp rules_language.cpp
               site_rules.cpp)

foreach(list password-rules shared-credentials shared-credentials-historical change-password-URLs)
    set(file "${PARLOR_SAMPLE_DATA}/${list}.json")
    if(NOT PARLOR_SAMPLE_DATA OR NOT EXISTS "${file}")
        set(file "${CMAKE_CURRENT_BINARY_DIR}/nothing")
        file(CONFIGURE OUTPUT "${file}" CONTENT "")
    endif()
    string(MAKE_C_IDENTIFIER ${list} name)
    string(TOLOWER ${name} name)
    parlor_embed(parlor_model ${name} "${file}")
endforeach()
