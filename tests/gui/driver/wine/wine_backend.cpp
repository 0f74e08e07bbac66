#include "tests/gui/driver/backend.h"

#include <stdexcept>

namespace parlor::test {

std::unique_ptr<Backend> make_wine_backend(const std::string& /*program*/) {
    throw std::runtime_error("not built yet");
}

} // namespace parlor::test
