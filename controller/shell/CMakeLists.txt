parlor_sources(parlor_controller clearing_clipboard.cpp command_table.cpp language_choice.cpp
               launch.cpp placement.cpp store_words.cpp)
parlor_add_folders()
