// Wine's MSAA knows almost nothing of the standard controls, so they are read by their messages,
// and named by Windows' rules. What a program says of its own controls comes through MSAA.

#include "tests/gui/driver/wine/read_windows.h"

#include "model/files/paths.h"

#include <commctrl.h>
#include <oleacc.h>

#include <algorithm>
#include <array>
#include <optional>

namespace parlor::test {
namespace {

/// A list may be longer than any test needs to read.
constexpr LRESULT most_items = 200;

template <typename Pointee>
LPARAM address(Pointee* pointer) {
    return reinterpret_cast<LPARAM>(pointer);
}

LRESULT ask(HWND window, UINT message, WPARAM first = 0, LPARAM second = 0) {
    reading_step = "the answer to a message";
    DWORD_PTR result = 0;
    SendMessageTimeoutW(window, message, first, second, SMTO_NORMAL, 5000, &result);
    return static_cast<LRESULT>(result);
}

/// In UTF-8, with the line ends that GTK would give.
std::string plain(std::wstring text) {
    std::erase(text, L'\r');
    return path_to_utf8(text);
}

std::wstring text_of(HWND window) {
    std::wstring text(static_cast<std::size_t>(ask(window, WM_GETTEXTLENGTH)) + 1, L'\0');
    ask(window, WM_GETTEXT, text.size(), address(text.data()));
    return text.c_str();
}

std::wstring class_of(HWND window) {
    std::array<wchar_t, 64> name{};
    GetClassNameW(window, name.data(), name.size());
    return CharLowerW(name.data());
}

LONG style_of(HWND window) {
    return GetWindowLongW(window, GWL_STYLE);
}

Bounds bounds_of(HWND window) {
    RECT area{};
    GetWindowRect(window, &area);
    return {area.left, area.top, area.right - area.left, area.bottom - area.top};
}

/// As it is drawn: "&Name" shows as "Name", and "&&" as "&".
std::string label_of(HWND window) {
    std::wstring text = text_of(window);
    if (class_of(window) != L"static" || (style_of(window) & SS_NOPREFIX) == 0) {
        for (auto at = text.find(L'&'); at != std::wstring::npos; at = text.find(L'&', at + 1)) {
            text.erase(at, 1);
        }
    }
    return plain(text);
}

/// Null unless the program describes this control itself.
///
/// Never release it. When a program's last IAccessible is released, Wine's RpcServerUnregisterIf
/// waits for the call before to end, and can miss that it has. Program and reader then both hang.
IAccessible* own_accessible(HWND window) {
    IAccessible* accessible = nullptr;
    const LRESULT answer = ask(window, WM_GETOBJECT, 0, static_cast<DWORD>(OBJID_CLIENT));
    if (answer > 0) {
        reading_step = "ObjectFromLresult";
        ObjectFromLresult(answer, IID_IAccessible, 0, reinterpret_cast<void**>(&accessible));
    }
    return accessible;
}

VARIANT child_id(LONG number) {
    VARIANT id{};
    id.vt = VT_I4;
    id.lVal = number;
    return id;
}

std::string property(IAccessible* accessible, HRESULT (IAccessible::*get)(VARIANT, BSTR*),
                     LONG child = CHILDID_SELF) {
    BSTR text = nullptr;
    reading_step = "an accessible name or description";
    (accessible->*get)(child_id(child), &text);
    std::string result = plain(text != nullptr ? text : L"");
    SysFreeString(text);
    return result;
}

LONG own_role(IAccessible* accessible) {
    VARIANT role{};
    reading_step = "an accessible role";
    const bool has_one =
        accessible && accessible->get_accRole(child_id(CHILDID_SELF), &role) == S_OK;
    return has_one ? role.lVal : 0;
}

bool is_drawn_table(IAccessible* accessible) {
    const LONG role = own_role(accessible);
    return role == ROLE_SYSTEM_LIST || role == ROLE_SYSTEM_OUTLINE;
}

/// Empty for what only holds other controls, or decorates them.
std::optional<Role> standard_role(HWND window) {
    const std::wstring kind = class_of(window);
    if (kind == L"button") {
        switch (style_of(window) & BS_TYPEMASK) {
        case BS_GROUPBOX:
            return Role::label;
        case BS_CHECKBOX:
        case BS_AUTOCHECKBOX:
        case BS_RADIOBUTTON:
        case BS_AUTORADIOBUTTON:
            return (style_of(window) & BS_PUSHLIKE) != 0 ? Role::button : Role::check_box;
        default:
            return Role::button;
        }
    }
    if (kind == L"static") {
        const LONG type = style_of(window) & SS_TYPEMASK;
        // A message box's icon is Windows' own decoration.
        return type == SS_ICON ? std::nullopt
                               : std::optional(type == SS_BITMAP ? Role::picture : Role::label);
    }
    if (kind == L"msctls_statusbar32" || kind == L"syslink") {
        return Role::label;
    }
    if (kind == L"edit" || kind.starts_with(L"richedit")) {
        return Role::text_box;
    }
    if (kind == L"listbox") {
        return Role::list;
    }
    if (kind == L"combobox") {
        return Role::choice;
    }
    if (kind == L"msctls_progress32") {
        return Role::meter;
    }
    return std::nullopt;
}

/// A control with no caption of its own takes that of the label before it.
std::string standard_name(HWND window, Role role) {
    if (role == Role::button || role == Role::check_box || role == Role::label) {
        return label_of(window);
    }
    const HWND before = GetWindow(window, GW_HWNDPREV);
    return before != nullptr && standard_role(before) == Role::label ? label_of(before) : "";
}

void read_text_box(HWND window, Control& control) {
    std::wstring text = text_of(window);
    if ((style_of(window) & ES_PASSWORD) != 0) {
        text.assign(text.size(), L'●');
    }
    if (class_of(window) != L"edit") {
        std::erase(text, L'\r'); // A rich edit control counts a line end as one position.
    }
    DWORD start = 0;
    DWORD end = 0;
    ask(window, EM_GETSEL, static_cast<WPARAM>(address(&start)), address(&end));
    control.text = plain(text);
    // A rich edit control's Select All goes one past the end.
    if (start < end && start <= text.size()) {
        control.selected_text = plain(text.substr(start, end - start));
    }
}

void add_list_items(HWND list, std::vector<Control>& controls) {
    const auto count = static_cast<WPARAM>(std::min(ask(list, LB_GETCOUNT), most_items));
    for (WPARAM index = 0; index < count; ++index) {
        // The list may change between two messages, so leave more room than any item takes.
        std::wstring text(4096, L'\0');
        ask(list, LB_GETTEXT, index, address(text.data()));
        controls.push_back({.role = Role::item, .name = plain(text.c_str())});
    }
}

/// wxWidgets names a row by its first cell, and describes the rest as "Heading: text; Heading:
/// text".
void add_table_cells(IAccessible* table, std::vector<Control>& controls) {
    LONG rows = 0;
    reading_step = "a table's count of rows";
    table->get_accChildCount(&rows);
    for (LONG row = 1; row <= std::min<LRESULT>(rows, most_items); ++row) {
        controls.push_back(
            {.role = Role::item, .name = property(table, &IAccessible::get_accName, row)});
        const std::string rest = property(table, &IAccessible::get_accDescription, row);
        for (auto start = rest.find(": "); start != std::string::npos;) {
            const auto next = rest.find(": ", rest.find("; ", start));
            const auto end = next == std::string::npos ? next : rest.rfind("; ", next);
            controls.push_back({.role = Role::item, .name = rest.substr(0, end).substr(start + 2)});
            start = next;
        }
    }
}

void collect_controls(HWND parent, HWND focus, std::vector<Control>& controls) {
    for (HWND child = GetWindow(parent, GW_CHILD); child != nullptr;
         child = GetWindow(child, GW_HWNDNEXT)) {
        if (!IsWindowVisible(child)) {
            continue;
        }
        IAccessible* accessible = own_accessible(child);
        const std::optional<Role> standard = standard_role(child);
        const bool is_table = !standard && is_drawn_table(accessible);
        const std::optional<Role> role = is_table ? Role::list : standard;
        Control control{.role = role.value_or(Role::other),
                        .name = accessible ? property(accessible, &IAccessible::get_accName) : "",
                        .enabled = IsWindowEnabled(child) != 0,
                        .focused = child == focus || (role && IsChild(child, focus)),
                        .checked = class_of(child) == L"button" && ask(child, BM_GETCHECK) != 0,
                        .bounds = bounds_of(child)};
        if (standard && control.name.empty()) {
            control.name = standard_name(child, *standard);
        }
        if (role == Role::text_box) {
            read_text_box(child, control);
        } else if (role == Role::choice) {
            control.text = plain(text_of(child));
        }
        if (role || !control.name.empty()) {
            controls.push_back(std::move(control));
        }

        if (is_table) {
            add_table_cells(accessible, controls);
        } else if (role == Role::list) {
            add_list_items(child, controls);
        } else if (!role || role == Role::label) { // a group box holds its controls
            collect_controls(child, focus, controls);
        }
    }
}

bool belongs_to(HANDLE job, HWND window) {
    DWORD id = 0;
    GetWindowThreadProcessId(window, &id);
    const HANDLE process = OpenProcess(PROCESS_QUERY_INFORMATION, FALSE, id);
    BOOL inside = FALSE;
    IsProcessInJob(process, job, &inside);
    CloseHandle(process);
    return inside != 0;
}

} // namespace

Screen read_windows(HANDLE job) {
    std::vector<HWND> handles;
    const auto collect = [](HWND handle, LPARAM list) -> BOOL {
        reinterpret_cast<std::vector<HWND>*>(list)->push_back(handle);
        return TRUE;
    };
    EnumWindows(collect, address(&handles));

    Screen screen;
    for (const HWND handle : handles) {
        // Menus and tooltips have no caption. Nor has a full screen, but it keeps its menu bar.
        const bool is_window =
            (style_of(handle) & WS_CAPTION) == WS_CAPTION || GetMenu(handle) != nullptr;
        if (!IsWindowVisible(handle) || !is_window || !belongs_to(job, handle)) {
            continue;
        }
        // The title is a message away, so by the time it comes the program has handled its events.
        Window window{.title = plain(text_of(handle)),
                      .active = handle == GetForegroundWindow() && IsWindowEnabled(handle),
                      .bounds = bounds_of(handle),
                      .handle = reinterpret_cast<std::uintptr_t>(handle)};
        if (window.active) {
            GUITHREADINFO thread{.cbSize = sizeof(GUITHREADINFO)};
            GetGUIThreadInfo(GetWindowThreadProcessId(handle, nullptr), &thread);
            collect_controls(handle, thread.hwndFocus, window.controls);
        }
        screen.push_back(std::move(window));
    }
    return screen;
}

std::string alert_text(HWND window) {
    IAccessible* accessible = own_accessible(window);
    return own_role(accessible) == ROLE_SYSTEM_ALERT
               ? property(accessible, &IAccessible::get_accName)
               : "";
}

} // namespace parlor::test
