#pragma once

#include "controller/audit/controller.h"
#include "tests/model/password/helpers.h"
#include "tests/support/fake_range_service.h"
#include "tests/support/fake_services.h"
#include "tests/support/scratch_folder.h"

namespace parlor::test {

struct FakeAuditView final : audit::View {
    void show(const audit::State& state) override { shown = state; }
    void focus_search() override {}
    void focus_table() override {}
    bool open_in_browser(const std::string& page) override {
        opened.push_back(page);
        return true;
    }

    audit::State shown;
    std::vector<std::string> opened;
};

struct FakeAudit : FakeServices, ScratchFolder {
    FakeAudit() {
        write_bytes(file, header + "Shop,https://www.shop.example/cart,ann,monkey,Home\n"
                                   "=News,https://news.example,ann,monkey,Home\n"
                                   "App,android://x@com.game.app/,ann,dragon12,\n"
                                   "Bank,https://bank.example,ann,v7#Lq9!xTz2$wKe4,\n"
                                   "Card,,,7391,\n"
                                   "Empty,,ann,,\n");
        restart();
    }

    void restart() {
        controller = std::make_unique<audit::Controller>(view, services, audit::SiteDirectory(),
                                                         server.service());
        controller->show();
    }

    void finish_work() const {
        while (shown.page == audit::Page::working) {
            std::this_thread::yield();
            controller->check_progress();
        }
    }

    void run(audit::Command command) const {
        controller->run(command);
        finish_work();
    }

    void open_export(const std::string& name = "export.csv") const {
        controller->open_files({*this / name});
        finish_work();
    }

    /// Dated so many hours after the first export.
    void write_export(const std::string& name, const std::string& rows, int hours) const {
        const auto first = last_write_time(file);
        write_bytes(*this / name, header + rows);
        last_write_time(*this / name, first + std::chrono::hours(hours));
    }

    /// That column's cells, with a space after each.
    [[nodiscard]] std::string cells(audit::Column column) const {
        std::string text;
        for (std::size_t row = 0; row < shown.table.row_count; ++row) {
            text += shown.table.cell(row, static_cast<std::size_t>(column)) + " ";
        }
        return text;
    }

    const std::string header = "name,url,username,password,folder\n";
    const std::filesystem::path file = *this / "export.csv";
    FakeRangeService server;
    FakeAuditView view;
    const audit::State& shown = view.shown;
    std::unique_ptr<audit::Controller> controller;
};

} // namespace parlor::test
