// Prints: igpay, 6 characters checked, 1 account audited

#include "model/audit/audit.h"
#include "model/password/checker.h"
#include "model/pig_latin/document.h"
#include "model/storage/memory_store.h"

#include <fstream>
#include <iostream>

int main() {
    parlor::MemoryStore settings;

    std::ofstream("pig.txt") << "pig";
    parlor::pig_latin::Document document(settings);
    static_cast<void>(document.open("pig.txt"));
    document.translate();

    parlor::Checker checker(settings, parlor::system_random);
    checker.set_password("monkey");
    checker.check();

    std::ofstream("logins.csv") << "url,username,password\nhttps://shop.example,ann,monkey\n";
    parlor::audit::Audit audit(settings, {});
    audit.open("logins.csv");
    while (audit.poll().state == parlor::Job::State::running) {
        std::this_thread::yield();
    }

    std::cout << document.translation().result() << ", " << checker.findings().characters.size()
              << " characters checked, " << audit.listing()->findings().accounts.size()
              << " account audited\n";
}
