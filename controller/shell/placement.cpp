#include "controller/shell/placement.h"

#include <algorithm>

namespace parlor {
namespace {

std::string placement_group(std::string_view window) {
    return "window/" + std::string(window) + "/";
}

long long shared_length(long long start, int length, long long other_start, int other_length) {
    return std::max(0LL, std::min(start + length, other_start + other_length) -
                             std::max(start, other_start));
}

long long shared_pixels(Area one, Area other) {
    return shared_length(one.x, one.width, other.x, other.width) *
           shared_length(one.y, one.height, other.y, other.height);
}

} // namespace

std::optional<Placement> saved_placement(Store& store, std::string_view window) {
    const Settings settings = store.read();
    const std::string group = placement_group(window);
    const auto number = [&](const char* name) { return settings.number(group + name).value_or(0); };
    const Area bounds{number("x"), number("y"), number("width"), number("height")};
    if (bounds.width <= 0 || bounds.height <= 0) {
        return std::nullopt;
    }
    return Placement{bounds, settings.flag(group + "maximised")};
}

void save_placement(Store& store, std::string_view window, Placement placement) {
    store.update([group = placement_group(window), placement](Settings& settings) {
        settings.set_number(group + "x", placement.bounds.x);
        settings.set_number(group + "y", placement.bounds.y);
        settings.set_number(group + "width", placement.bounds.width);
        settings.set_number(group + "height", placement.bounds.height);
        settings.set_flag(group + "maximised", placement.maximised);
    });
}

Area fit_on_screen(Area window, const std::vector<Area>& screens) {
    const Area screen = *std::ranges::max_element(
        screens, {}, [&](const Area& candidate) { return shared_pixels(window, candidate); });
    const int width = std::min(window.width, screen.width);
    const int height = std::min(window.height, screen.height);
    const int spare_width = screen.width - width;
    const int spare_height = screen.height - height;
    if (shared_pixels(window, screen) == 0) {
        return {screen.x + spare_width / 2, screen.y + spare_height / 2, width, height};
    }
    return {std::clamp(window.x, screen.x, screen.x + spare_width),
            std::clamp(window.y, screen.y, screen.y + spare_height), width, height};
}

} // namespace parlor
