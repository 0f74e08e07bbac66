parlor_sources(parlor_model bitwarden.cpp json_export.cpp json_paths.cpp one_password.cpp
               proton_pass.cpp)
