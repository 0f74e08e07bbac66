#include "model/files/file_error.h"
#include "model/password/checklist.h"
#include "model/password/policy_file.h"
#include "model/password/saving/policy_choice.h"
#include "tests/fuzz/fuzz_target.h"

using namespace parlor;

/// A file is refused with a FileError, or gives a policy that checks, and exports as itself.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    NamedPolicy policy;
    try {
        policy = read_policy_file({data, size}, "policy.json");
    } catch (const FileError&) {
        return 0;
    }
    test::require(read_policy_file(write_policy_file(policy), "again.json") == policy,
                  "nothing is lost");
    const Checklist checklist(PolicyChoice::custom(policy).resolve());
    test::require(checklist.check(U"@cme-2026", std::nullopt).marks.size() ==
                      checklist.criteria().size(),
                  "each criterion is marked");
    return 0;
}
