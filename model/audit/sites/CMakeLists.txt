parlor_sources(parlor_model address.cpp browser_apps.cpp importance.cpp providers.cpp
               punycode.cpp site_directory.cpp)
