#include "tests/gui/driver/backend.h"
#include "tests/gui/driver/keyboard.h"

#include <atspi/atspi.h>

#include <optional>

namespace parlor::test {
namespace {

template <typename Object>
using Owned = std::unique_ptr<Object, void (*)(gpointer)>;

template <typename Object>
Owned<Object> own(Object* object) {
    return {object, g_object_unref};
}

std::string take_text(gchar* text) {
    const Owned<gchar> owned(text, g_free);
    return text != nullptr ? text : "";
}

std::vector<Owned<AtspiAccessible>> children_of(AtspiAccessible* parent) {
    // A list may be longer than any test needs to read.
    constexpr int most_children = 200;
    std::vector<Owned<AtspiAccessible>> children;
    const int count = std::min(atspi_accessible_get_child_count(parent, nullptr), most_children);
    for (int index = 0; index < count; ++index) {
        if (auto child = own(atspi_accessible_get_child_at_index(parent, index, nullptr))) {
            children.push_back(std::move(child));
        }
    }
    return children;
}

Bounds bounds_of(AtspiAccessible* accessible) {
    const auto component = own(atspi_accessible_get_component_iface(accessible));
    if (!component) {
        return {};
    }
    const Owned<AtspiRect> area(
        atspi_component_get_extents(component.get(), ATSPI_COORD_TYPE_SCREEN, nullptr), g_free);
    return area ? Bounds{area->x, area->y, area->width, area->height} : Bounds{};
}

/// Empty for what only holds other controls, or decorates them.
std::optional<Role> role_of(AtspiRole role) {
    switch (role) {
    case ATSPI_ROLE_PUSH_BUTTON:
    case ATSPI_ROLE_TOGGLE_BUTTON:
    case ATSPI_ROLE_PAGE_TAB:
        return Role::button;
    case ATSPI_ROLE_TEXT:
    case ATSPI_ROLE_ENTRY:
    case ATSPI_ROLE_PASSWORD_TEXT:
    case ATSPI_ROLE_SPIN_BUTTON:
        return Role::text_box;
    case ATSPI_ROLE_LABEL:
        return Role::label;
    case ATSPI_ROLE_TABLE:
    case ATSPI_ROLE_TREE_TABLE:
    case ATSPI_ROLE_LIST_BOX:
        return Role::list;
    case ATSPI_ROLE_TABLE_CELL:
        return Role::item;
    case ATSPI_ROLE_CHECK_BOX:
    case ATSPI_ROLE_RADIO_BUTTON:
        return Role::check_box;
    case ATSPI_ROLE_COMBO_BOX:
        return Role::choice;
    case ATSPI_ROLE_PROGRESS_BAR:
    case ATSPI_ROLE_LEVEL_BAR:
        return Role::meter;
    case ATSPI_ROLE_ICON:
    case ATSPI_ROLE_IMAGE:
        return Role::picture;
    default:
        return std::nullopt;
    }
}

void read_content(AtspiAccessible* accessible, Control& control) {
    if (control.role == Role::choice) {
        const auto choices = own(atspi_accessible_get_selection_iface(accessible));
        if (const auto chosen =
                own(choices ? atspi_selection_get_selected_child(choices.get(), 0, nullptr)
                            : nullptr)) {
            control.text = take_text(atspi_accessible_get_name(chosen.get(), nullptr));
        }
    }
    const auto text =
        own(control.role == Role::text_box ? atspi_accessible_get_text_iface(accessible) : nullptr);
    if (!text) {
        return;
    }
    control.text = take_text(atspi_text_get_text(text.get(), 0, -1, nullptr));
    const Owned<AtspiRange> range(atspi_text_get_selection(text.get(), 0, nullptr), g_free);
    if (range && range->end_offset > range->start_offset) {
        control.selected_text = take_text(
            atspi_text_get_text(text.get(), range->start_offset, range->end_offset, nullptr));
    }
}

void collect_controls(AtspiAccessible* parent, std::vector<Control>& controls) {
    for (const auto& child : children_of(parent)) {
        const AtspiRole kind = atspi_accessible_get_role(child.get(), nullptr);
        if (kind == ATSPI_ROLE_MENU_BAR || kind == ATSPI_ROLE_SCROLL_BAR ||
            kind == ATSPI_ROLE_TABLE_COLUMN_HEADER) {
            continue;
        }
        const auto states = own(atspi_accessible_get_state_set(child.get()));
        const auto is = [&](AtspiStateType state) {
            return atspi_state_set_contains(states.get(), state) != 0;
        };
        if (!is(ATSPI_STATE_VISIBLE) && kind != ATSPI_ROLE_TABLE_CELL) {
            continue;
        }
        const std::optional<Role> role = role_of(kind);
        Control control{.role = role.value_or(Role::other),
                        .name = take_text(atspi_accessible_get_name(child.get(), nullptr)),
                        .enabled = is(ATSPI_STATE_SENSITIVE),
                        .focused = is(ATSPI_STATE_FOCUSED),
                        .checked = is(ATSPI_STATE_CHECKED)};
        if (role || !control.name.empty()) {
            if (role != Role::item) {
                control.bounds = bounds_of(child.get());
            }
            read_content(child.get(), control);
            controls.push_back(std::move(control));
        }
        if (!role || role == Role::list || kind == ATSPI_ROLE_PAGE_TAB) {
            collect_controls(child.get(), controls);
        }
    }
}

/// A message box's accessible name is its kind, such as "Warning", so ask the X server.
std::string title_of_active_window() {
    std::string title = run({"xdotool", "getactivewindow", "getwindowname"}).output;
    return title.substr(0, title.find('\n'));
}

class GtkBackend final : public Backend {
public:
    explicit GtkBackend(std::string program) : program_(std::move(program)) {
        atspi_init();
        // Windows come and go while they are read, which libatspi would warn of.
        g_log_set_default_handler([](const gchar*, GLogLevelFlags, const gchar*, gpointer) {},
                                  nullptr);
    }

    std::unique_ptr<Process> start(const std::filesystem::path& home,
                                   const std::vector<std::string>& arguments,
                                   std::vector<std::string> environment) override {
        std::vector<std::string> command = {program_};
        command.insert(command.end(), arguments.begin(), arguments.end());
        environment.push_back("XDG_CONFIG_HOME=" + home.string());
        environment.push_back("XDG_DATA_HOME=" + home.string());
        auto process = std::make_unique<Process>(command, environment);
        process_id_ = static_cast<guint>(process->id());
        return process;
    }

    Screen read() override {
        while (g_main_context_iteration(nullptr, FALSE) != 0) {
        }
        Screen screen;
        const auto desktop = own(atspi_get_desktop(0));
        atspi_accessible_clear_cache(desktop.get());
        for (const auto& program : children_of(desktop.get())) {
            if (atspi_accessible_get_process_id(program.get(), nullptr) != process_id_) {
                continue;
            }
            for (const auto& window : children_of(program.get())) {
                add_window(window.get(), screen);
            }
        }
        return screen;
    }

    void shrink() override { xdotool({"getactivewindow", "windowsize", "1", "1"}); }

    std::string native_path(const std::filesystem::path& path) override { return path.string(); }

private:
    static void add_window(AtspiAccessible* accessible, Screen& screen) {
        const auto states = own(atspi_accessible_get_state_set(accessible));
        const AtspiRole role = atspi_accessible_get_role(accessible, nullptr);
        if (atspi_state_set_contains(states.get(), ATSPI_STATE_SHOWING) == 0 ||
            role == ATSPI_ROLE_WINDOW || role == ATSPI_ROLE_TOOL_TIP) {
            return;
        }
        Window window{.title = take_text(atspi_accessible_get_name(accessible, nullptr)),
                      .active = atspi_state_set_contains(states.get(), ATSPI_STATE_ACTIVE) != 0,
                      .bounds = bounds_of(accessible)};
        if (role == ATSPI_ROLE_ALERT && window.active && !on_wayland()) {
            window.title = title_of_active_window();
        }
        // GTK's file chooser has thousands of parts, and none of them is Parlor's.
        if (window.active && role != ATSPI_ROLE_FILE_CHOOSER) {
            collect_controls(accessible, window.controls);
        }
        screen.push_back(std::move(window));
    }

    std::string program_;
    guint process_id_ = 0;
};

} // namespace

std::unique_ptr<Backend> make_gtk_backend(const std::string& program) {
    return std::make_unique<GtkBackend>(program);
}

} // namespace parlor::test
