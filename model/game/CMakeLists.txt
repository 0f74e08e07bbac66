parlor_sources(parlor_model game.cpp)
parlor_add_folders()
