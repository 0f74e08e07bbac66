parlor_sources(parlor_model carried_sites.cpp character_set.cpp company_rules.cpp json_file.cpp
               minimum_length.cpp policy.cpp rules_language.cpp site_rules.cpp)

# Each of Apple's lists of sites comes from PARLOR_SAMPLE_DATA, or else from Debian's copy.
set(folders ${PARLOR_SAMPLE_DATA})
set(PARLOR_LACKS_SITES OFF)
if(NOT EXISTS "${PARLOR_SAMPLE_DATA}/password-rules.json" OR
   NOT EXISTS "${PARLOR_SAMPLE_DATA}/shared-credentials.json")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS fetch_sites.py)
    execute_process(COMMAND "${Python3_EXECUTABLE}" "${CMAKE_CURRENT_SOURCE_DIR}/fetch_sites.py"
                    OUTPUT_VARIABLE fetched OUTPUT_STRIP_TRAILING_WHITESPACE)
    list(APPEND folders ${fetched})
    if(NOT fetched)
        message(WARNING "This build lacks the lists of sites, so it cannot be packaged. Check the "
                        "network and apt's sources, or give ./dev the folder of lists with --data.")
        set(PARLOR_LACKS_SITES ON)
    endif()
endif()
# ./dev package reads this.
set(PARLOR_LACKS_SITES "${PARLOR_LACKS_SITES}" CACHE INTERNAL "")

foreach(list password-rules shared-credentials shared-credentials-historical change-password-URLs)
    unset(file)
    find_file(file ${list}.json PATHS ${folders} NO_CACHE NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    if(NOT file)
        set(file "${CMAKE_CURRENT_BINARY_DIR}/nothing")
        file(CONFIGURE OUTPUT "${file}" CONTENT "")
    endif()
    string(MAKE_C_IDENTIFIER ${list} name)
    string(TOLOWER ${name} name)
    parlor_embed(parlor_model ${name} "${file}")
endforeach()
