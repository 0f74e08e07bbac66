parlor_sources(parlor_model breach_line.cpp breach_list.cpp even_spread.cpp hash_file.cpp)
