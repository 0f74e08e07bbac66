#include "tests/gui/driver/keyboard.h"

#include <gio/gio.h>
#include <xkbcommon/xkbcommon.h>

#include <map>
#include <memory>
#include <sstream>
#include <stdexcept>

namespace parlor::test {
namespace {

xkb_keysym_t symbol_named(const std::string& name) {
    const std::map<std::string, std::string> modifiers = {
        {"ctrl", "Control_L"}, {"shift", "Shift_L"}, {"alt", "Alt_L"}};
    const std::string full_name = modifiers.contains(name) ? modifiers.at(name) : name;
    const xkb_keysym_t symbol = xkb_keysym_from_name(full_name.c_str(), XKB_KEYSYM_NO_FLAGS);
    if (symbol == XKB_KEY_NoSymbol) {
        throw std::runtime_error("no key is named " + name);
    }
    return symbol;
}

/// Presses keys through Mutter's remote desktop interface.
class MutterKeyboard final : public Keyboard {
public:
    MutterKeyboard() : bus_(g_bus_get_sync(G_BUS_TYPE_SESSION, nullptr, nullptr), g_object_unref) {
        const Reply created = call("/org/gnome/Mutter/RemoteDesktop", service, "CreateSession");
        const char* path = nullptr;
        g_variant_get(created.get(), "(&o)", &path);
        session_ = path;
        call(session_, session_interface, "Start");
    }

    void press(const std::vector<std::string>& keys) override {
        for (const std::string& chord : keys) {
            std::vector<xkb_keysym_t> down;
            std::istringstream names(chord);
            for (std::string name; std::getline(names, name, '+');) {
                send(down.emplace_back(symbol_named(name)), true);
            }
            for (; !down.empty(); down.pop_back()) {
                send(down.back(), false);
            }
        }
    }

    void hold(const std::string& key) override { send(symbol_named(key), true); }
    void release(const std::string& key) override { send(symbol_named(key), false); }

    void type(const std::string& ascii) override {
        for (const char character : ascii) {
            send(static_cast<xkb_keysym_t>(character), true);
            send(static_cast<xkb_keysym_t>(character), false);
        }
    }

private:
    using Reply = std::unique_ptr<GVariant, void (*)(GVariant*)>;

    static constexpr const char* service = "org.gnome.Mutter.RemoteDesktop";
    static constexpr const char* session_interface = "org.gnome.Mutter.RemoteDesktop.Session";

    Reply call(const std::string& path, const char* interface, const char* method,
               GVariant* arguments = nullptr) {
        GError* error = nullptr;
        GVariant* reply =
            g_dbus_connection_call_sync(bus_.get(), service, path.c_str(), interface, method,
                                        arguments, nullptr, {}, -1, nullptr, &error);
        if (reply == nullptr) {
            throw std::runtime_error(error->message);
        }
        return {reply, g_variant_unref};
    }

    void send(xkb_keysym_t symbol, bool down) {
        call(session_, session_interface, "NotifyKeyboardKeysym",
             g_variant_new("(ub)", symbol, static_cast<gboolean>(down)));
    }

    std::unique_ptr<GDBusConnection, void (*)(gpointer)> bus_;
    std::string session_;
};

} // namespace

Keyboard& wayland_keyboard() {
    static MutterKeyboard mutter;
    return mutter;
}

} // namespace parlor::test
