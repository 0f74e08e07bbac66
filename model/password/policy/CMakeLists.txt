parlor_sources(parlor_model character_set.cpp policy.cpp rules_language.cpp site_rules.cpp)
