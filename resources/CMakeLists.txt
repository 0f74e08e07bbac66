if(PARLOR_GUI)
    set(folder "${PROJECT_BINARY_DIR}/share/parlor/sounds")
    set(sounds too_low too_high not_a_number win new_record loss)
    list(TRANSFORM sounds REPLACE "(.+)" "${folder}/\\1.wav")
    add_custom_command(OUTPUT ${sounds}
        COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/sounds/make_sounds.py" "${folder}"
        DEPENDS sounds/make_sounds.py
        COMMENT "Making the sounds" VERBATIM)
    add_custom_target(parlor_sounds DEPENDS ${sounds})
    add_subdirectory(po)
endif()
