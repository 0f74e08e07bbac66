parlor_sources(parlor_controller command_table.cpp launch.cpp placement.cpp)
