# The exports are made up, in the forms that each program is known to write.
parlor_test(audit SOURCES damage_test.cpp findings_test.cpp formats_test.cpp importance_test.cpp
                          listing_test.cpp merging_test.cpp reading_test.cpp similar_test.cpp
            ARGUMENTS "${CMAKE_CURRENT_SOURCE_DIR}/exports")

parlor_test(real_exports SOURCES real_exports_test.cpp ARGUMENTS "${PARLOR_SAMPLE_DATA}/exports")
set_tests_properties(real_exports PROPERTIES SKIP_REGULAR_EXPRESSION "Skipped:")
