#include "model/audit/reading/json/json_paths.h"

#include "model/audit/audit_error.h"
#include "model/audit/reading/export.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace parlor::audit {
namespace {

constexpr std::size_t longest_json_key = 32;

class PathTracker : public nlohmann::json_sax<nlohmann::json> {
public:
    PathTracker(std::string_view text, JsonListener& listener, const Progress& progress)
        : text_(text), listener_(listener), progress_(progress) {}

    bool string(std::string& value) override { return take(std::move(value)); }
    bool boolean(bool value) override { return take(value ? "true" : "false"); }
    bool number_unsigned(std::uint64_t value) override { return take(std::to_string(value)); }
    bool number_integer(std::int64_t value) override { return take(std::to_string(value)); }
    bool number_float(double /*value*/, const std::string& text) override { return take(text); }
    bool null() override { return true; }
    bool binary(binary_t& /*value*/) override { return true; }

    bool start_object(std::size_t /*size*/) override {
        progress_(0, 1);
        descend();
        return true;
    }

    bool key(std::string& name) override {
        std::ranges::replace(name, '.', '_');
        path_.resize(parents_.back());
        path_.append(".").append(name, 0, longest_json_key);
        return true;
    }

    bool start_array(std::size_t /*size*/) override {
        descend();
        path_ += "[]";
        return true;
    }

    bool end_object() override { return ascend(); }
    bool end_array() override { return ascend(); }

    /// The library's own message would quote the file.
    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        const auto lines_above = std::ranges::count(text_.substr(0, position - 1), '\n');
        throw Refusal(Refusal::Cause::bad_json, static_cast<std::size_t>(lines_above) + 1);
    }

private:
    bool take(std::string value) {
        listener_.take_value(path_, std::move(value));
        return true;
    }

    void descend() {
        if (parents_.size() == deepest_export_nesting) {
            throw Refusal(Refusal::Cause::nested_too_deeply);
        }
        parents_.push_back(path_.size());
    }

    bool ascend() {
        path_.resize(parents_.back());
        parents_.pop_back();
        listener_.take_end(path_);
        return true;
    }

    std::string_view text_;
    JsonListener& listener_;
    const Progress& progress_;
    std::string path_;
    /// The length of the path of each open object and array.
    std::vector<std::size_t> parents_;
};

} // namespace

void walk_json(std::string_view text, JsonListener& listener, const Progress& progress) {
    PathTracker tracker(text, listener, progress);
    nlohmann::json::sax_parse(text, &tracker);
}

} // namespace parlor::audit
