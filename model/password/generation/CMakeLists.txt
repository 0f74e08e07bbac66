parlor_sources(parlor_model character_generator.cpp generator.cpp passphrase_generator.cpp
               trial.cpp)
