#include "controller/shell/store_words.h"

#include "controller/shell/language/error_words.h"
#include "controller/shell/language/text.h"
#include "model/files/paths.h"

namespace parlor {

std::string warning_about(const StoreTrouble& trouble) {
    const std::string file = path_to_utf8(trouble.file);
    switch (trouble.kind) {
    case StoreTrouble::Kind::damaged:
        return N_("Parlor's settings file was damaged. What could be read of it has been kept, "
                  "and the damaged file is set aside as \"{file}\".")("file"_a = file);
    case StoreTrouble::Kind::newer:
        return N_("A newer Parlor saved scores that this one cannot read, and has to replace. Its "
                  "settings file is kept as \"{file}\".")("file"_a = file);
    case StoreTrouble::Kind::full:
        return N_("The last change was not saved: it would take \"{file}\" over its limit of "
                  "{limit} MB.")("file"_a = file, "limit"_a = FileStore::largest_file >> 20);
    case StoreTrouble::Kind::failed:
        break;
    }
    return in_turn({trouble.error ? error_words::of(*trouble.error) : "",
                    tr("You can go on, but new scores and options will be lost when Parlor "
                       "closes, unless saving works again before then.")},
                   "\n\n");
}

} // namespace parlor
