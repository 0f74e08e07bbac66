parlor_sources(parlor_model breach_line.cpp breach_list.cpp breach_search.cpp even_spread.cpp
               hash_file.cpp password_hashes.cpp)
parlor_add_folders()
