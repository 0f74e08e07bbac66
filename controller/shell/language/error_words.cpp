#include "controller/shell/language/error_words.h"

#include "controller/shell/language/text.h"

namespace parlor::error_words {
namespace {

std::string system_cause(std::error_code cause) {
    using enum std::errc;
    if (cause == no_such_file_or_directory) {
        return tr("there is no such file or folder");
    }
    if (cause == permission_denied || cause == operation_not_permitted) {
        return tr("permission is denied");
    }
    if (cause == is_a_directory) {
        return tr("it is a folder");
    }
    if (cause == not_a_directory || cause == file_exists) {
        return tr("a file stands where its folder should be");
    }
    if (cause == no_space_on_device) {
        return tr("the disk is full");
    }
    if (cause == read_only_file_system) {
        return tr("the disk is read-only");
    }
    if (cause == device_or_resource_busy) {
        return tr("another program is holding it");
    }
    if (cause == too_many_symbolic_link_levels) {
        return tr("its links lead round in a circle");
    }
    if (cause == not_enough_memory) {
        return tr("there is not enough memory");
    }
    return cause.message();
}

Text sentence_for(FileAction action) {
    switch (action) {
    case FileAction::read:
        return N_("Cannot read \"{name}\": {cause}.");
    case FileAction::save:
        return N_("Cannot save \"{name}\": {cause}.");
    case FileAction::write:
        return N_("Cannot write \"{name}\": {cause}.");
    case FileAction::write_in:
        return N_("Cannot write in \"{name}\": {cause}.");
    case FileAction::remove:
        return N_("Cannot delete \"{name}\": {cause}.");
    }
    return {};
}

} // namespace

std::string of(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) {
        return tr("There is not enough memory. Close some programs, and try again.");
    }
    const auto* in_file = dynamic_cast<const FileError*>(&error);
    if (in_file == nullptr || in_file->fault().kind == FileFault::Kind::content) {
        return error.what();
    }
    return of_file(in_file->action(), in_file->name(), cause_of(in_file->fault()));
}

std::string of_file(FileAction action, std::string_view name, std::string_view cause) {
    const bool is_output = action == FileAction::write && name == standard_stream;
    return sentence_for(action)("name"_a = is_output ? tr("standard output") : name_of_input(name),
                                "cause"_a = cause);
}

std::string of_thrown(const std::exception_ptr& thrown,
                      std::string (*word)(const std::exception&)) {
    try {
        if (thrown) {
            std::rethrow_exception(thrown);
        }
    } catch (const std::exception& error) {
        return word(error);
    }
    return {};
}

std::string cause_of(const FileFault& fault) {
    using enum FileFault::Kind;
    switch (fault.kind) {
    case system:
        return system_cause(fault.system_error);
    case content:
        break;
    case too_large:
        return NN_("it is larger than {count} byte",
                   "it is larger than {count} bytes")(static_cast<long long>(fault.limit));
    case device_or_pipe:
        return tr("it is a device or a pipe, not a text file");
    case pipe:
        return tr("it is a pipe, not a file");
    case held_by_parlor:
        return tr("another copy of Parlor is holding it");
    case saved_aside:
        return N_("another program is holding it, so the new file is kept as \"{name}\"")(
            "name"_a = fault.name);
    case zipped_document:
        return tr("it is a Word document or another zipped file; save it as plain text first");
    case office_document:
        return tr("it is a Word document or another Office file; save it as plain text first");
    case rich_text:
        return tr("it is a Word document in Rich Text Format; save it as plain text first");
    case pdf:
        return tr("it is a PDF document; save it as plain text first");
    case picture:
        return tr("it is a binary file (a picture), not text");
    case not_text:
        return tr("it is a binary file, or its text is damaged");
    case broken_utf8:
        return N_("line {line} is not valid UTF-8")("line"_a = fault.line);
    }
    return {};
}

std::string name_of_input(std::string_view name) {
    return name == standard_stream ? tr("standard input") : std::string(name);
}

std::string windows_1252_notice(std::string_view name) {
    return N_("\"{name}\" is not UTF-8, so Windows-1252 was assumed.")("name"_a =
                                                                           name_of_input(name));
}

} // namespace parlor::error_words
