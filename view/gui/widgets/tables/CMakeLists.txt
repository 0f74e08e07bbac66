parlor_sources(parlor table.cpp virtual_table.cpp)
