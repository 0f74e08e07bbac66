parlor_sources(parlor_model breach_line.cpp breach_list.cpp hash_file.cpp)
