#include "model/password/password_error.h"
#include "model/password/saving/password_settings.h"
#include "model/storage/memory_store.h"
#include "tests/fuzz/fuzz_target.h"

#include <algorithm>
#include <sstream>

using namespace parlor;

/// Whatever KEY=VALUE lines the settings hold, each policy is usable or refused, and saving one
/// more loses none.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    MemoryStore store;
    std::istringstream lines(std::string(data, size));
    for (std::string line; std::getline(lines, line);) {
        store.update([line](Settings& all) {
            const std::size_t equals = line.find('=');
            all.set_text("password/" + line.substr(0, equals), line.substr(equals + 1));
        });
    }
    PasswordSettings settings(store);
    test::require(settings.standard_minimum() >= least_standard_minimum, "the minimum is sound");

    const std::vector<NamedPolicy> before = settings.policies();
    const NamedPolicy added{"Added", "minlength: 8", "&"};
    settings.save_policy(added);
    const std::vector<NamedPolicy> after = settings.policies();
    test::require(std::ranges::count(after, added) == 1, "a saved policy is there");
    for (const NamedPolicy& policy : before) {
        test::require(policy.name == added.name || std::ranges::count(after, policy) == 1,
                      "saving keeps the others");
        try {
            FairRandom random(seeded_random(size));
            const auto generator = make_generator(policy.to_policy(), settings.generator_options());
            test::require(!generator->generate(random).empty(), "a usable policy generates");
        } catch (const PasswordError&) {
            continue;
        }
    }
    return 0;
}
