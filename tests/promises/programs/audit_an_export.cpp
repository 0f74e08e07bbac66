// Prints: 2 of 3 accounts have a problem

#include "model/audit/findings.h"
#include "model/audit/reading/export.h"

#include <fstream>
#include <iostream>

int main() {
    using namespace parlor::audit;
    std::ofstream("export.csv") << "url,username,password\n"
                                   "https://shop.example,ann,monkey\n"
                                   "https://mail.example,ann,monkey\n"
                                   "https://bank.example,ann,v7#Lq9!xTz2$wKe4\n";
    const Export read = read_export(parlor::InputFile("export.csv"));
    const Tally tally = tally_of(examine(read, SiteDirectory(), nullptr));
    std::cout << tally.with_a_problem << " of " << tally.accounts << " accounts have a problem\n";
}
