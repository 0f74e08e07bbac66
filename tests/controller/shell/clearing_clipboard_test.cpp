#include "controller/shell/clearing_clipboard.h"

#include <boost/test/unit_test.hpp>

#include <optional>

namespace {

using namespace std::chrono_literals;

struct ClipboardAndClock : parlor::NativeClipboard {
    bool put(const std::string& text) override {
        held = busy ? held : text;
        return !busy;
    }
    bool put_secret(const std::string& text) override { return put(text); }
    bool clear_if_holding(const std::string& text) override {
        return held == text ? put("") : !busy;
    }

    void pass(std::chrono::milliseconds time) {
        const auto end = now + time;
        while (alarm && *alarm <= end) {
            now = *alarm;
            alarm.reset();
            clipboard.clear_secret();
        }
        now = end;
    }

    std::string held;
    bool busy = false;
    std::chrono::milliseconds now{};
    std::optional<std::chrono::milliseconds> alarm;
    parlor::ClearingClipboard clipboard{*this, [this](auto delay) { alarm = now + delay; }};
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(clearing_clipboard, ClipboardAndClock)

BOOST_AUTO_TEST_CASE(each_secret_lasts_30_seconds) {
    BOOST_TEST(clipboard.copy_secret("first"));
    pass(20s);
    BOOST_TEST(clipboard.copy_secret("second"));
    pass(29'999ms);
    BOOST_TEST(held == "second");
    pass(1ms);
    BOOST_TEST(held == "");
    BOOST_TEST(!alarm);
}

BOOST_AUTO_TEST_CASE(what_was_copied_since_is_left_alone) {
    clipboard.copy_secret("secret");
    BOOST_TEST(clipboard.copy("igpay"));
    pass(1h);
    BOOST_TEST(held == "igpay");
}

BOOST_AUTO_TEST_CASE(a_busy_clipboard_is_tried_until_the_secret_is_gone) {
    clipboard.copy_secret("secret");
    busy = true;
    pass(10min);
    BOOST_TEST(held == "secret");
    busy = false;
    pass(1s);
    BOOST_TEST(held == "");
    BOOST_TEST(!alarm);
}

BOOST_AUTO_TEST_CASE(a_failed_copy_does_not_save_the_secret_before_it) {
    clipboard.copy_secret("first");
    pass(20s);
    busy = true;
    BOOST_TEST(!clipboard.copy_secret("second"));
    BOOST_TEST(!clipboard.copy("igpay"));
    busy = false;
    pass(10s);
    BOOST_TEST(held == "");
}

BOOST_AUTO_TEST_SUITE_END()
