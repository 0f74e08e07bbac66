#define BOOST_TEST_MODULE parlor
#include <boost/test/included/unit_test.hpp>

#include <cstdlib>

namespace {

/// "none" is no address, so neither a test nor a program that it starts can reach the real breach
/// service. A test that needs one starts a RangeServer.
struct WithoutBreachService {
    WithoutBreachService() {
        static std::string variable = "PARLOR_RANGE_URL=none";
        putenv(variable.data());
    }
};

} // namespace

BOOST_TEST_GLOBAL_FIXTURE(WithoutBreachService);
