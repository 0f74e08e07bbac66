parlor_sources(parlor_model character_generator.cpp drawing_again.cpp easy_key.cpp generator.cpp
               generator_choice.cpp grouped_generator.cpp passphrase_generator.cpp pin.cpp
               separator.cpp sifting_generator.cpp trial.cpp)
parlor_add_folders()
