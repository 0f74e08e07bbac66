parlor_sources(parlor_model bulls_rules.cpp classic_rules.cpp game_mode.cpp lie_rules.cpp
               lie_solver.cpp)
