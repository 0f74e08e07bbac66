#include "model/password/checklist.h"
#include "model/password/generation/generator.h"
#include "model/password/password_error.h"
#include "model/password/policy/rules_language.h"
#include "model/text/unicode.h"
#include "tests/fuzz/fuzz_target.h"

using namespace parlor;

/// Any text is refused, or is a policy that can be written out and whose passwords pass it.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    try {
        const Policy policy = read_rules({data, size});
        if (const std::string written = write_rules(policy); written.size() <= longest_rules) {
            test::require(read_rules(written) == policy, "written rules mean the same");
        }
        GeneratorOptions options;
        if (size % 4 == 0) {
            options.words = 3;
        }
        FairRandom random(seeded_random(size));
        const std::string password = make_generator(policy, options)->generate(random);
        const Checklist checklist(policy);
        test::require(checklist.failures(checklist.check(to_code_points(password), 0)).empty(),
                      "what is generated passes");
    } catch (const PasswordError&) {
        return 0;
    }
    return 0;
}
