parlor_test(password SOURCES breaches_test.cpp checklist_test.cpp company_test.cpp generator_test.cpp
            kinds_test.cpp online_test.cpp password_settings_test.cpp pieces_test.cpp rules_test.cpp
            strength_test.cpp verdict_test.cpp)

parlor_test(real_sites SOURCES real_sites_test.cpp)
