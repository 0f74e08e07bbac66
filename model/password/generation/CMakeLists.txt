parlor_sources(parlor_model character_generator.cpp drawing_again.cpp easy_key.cpp generator.cpp
               grouped_generator.cpp passphrase_generator.cpp pin.cpp random.cpp separator.cpp
               sifting_generator.cpp trial.cpp)
if(WIN32)
    parlor_sources(parlor_model system_random_windows.cpp)
    target_link_libraries(parlor_model PRIVATE bcrypt)
else()
    parlor_sources(parlor_model system_random_posix.cpp)
endif()
parlor_add_folders()
