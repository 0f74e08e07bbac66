#define BOOST_TEST_MODULE parlor
#include <boost/test/included/unit_test.hpp>
