#include "tests/fuzz/fuzz_target.h"
#include "tests/support/scratch_folder.h"

#include <boost/test/unit_test.hpp>

/// An input that once broke a parser never breaks it again.
BOOST_AUTO_TEST_CASE(every_kept_input_passes) {
    const auto& suite = boost::unit_test::framework::master_test_suite();
    BOOST_REQUIRE(suite.argc == 2);
    int replayed = 0;
    for (const auto& file : std::filesystem::directory_iterator(suite.argv[1])) {
        const std::string input = parlor::test::read_bytes(file.path());
        BOOST_TEST_INFO(file.path());
        BOOST_CHECK_NO_THROW(LLVMFuzzerTestOneInput(input.data(), input.size()));
        ++replayed;
    }
    BOOST_TEST(replayed > 0);
}
