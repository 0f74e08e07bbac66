#include "model/password/policy/carried_sites.h"

namespace parlor::embedded {
std::string_view password_rules();
std::string_view shared_credentials();
std::string_view shared_credentials_historical();
std::string_view change_password_urls();
} // namespace parlor::embedded

namespace parlor::carried {

std::string_view password_rules() {
    return embedded::password_rules();
}

std::string_view shared_credentials() {
    return embedded::shared_credentials();
}

std::string_view shared_credentials_historical() {
    return embedded::shared_credentials_historical();
}

std::string_view change_password_urls() {
    return embedded::change_password_urls();
}

} // namespace parlor::carried
