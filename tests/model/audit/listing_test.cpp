#include "model/audit/listing/listing.h"
#include "tests/model/audit/examining.h"

using namespace parlor;
using namespace parlor::audit;

struct FiveAccounts {
    /// Their names, with * after the selected one.
    [[nodiscard]] std::string rows() const {
        std::string names;
        for (const std::size_t place : listing.rows()) {
            names += listing.account(place).name + (place == listing.selected_place() ? "*" : "");
        }
        return names;
    }

    Listing listing{test::findings_of("a,shop.com,Zoë,monkey,Work\n"
                                      "b,post.com,ann,monkey,Work/Old\n"
                                      "c,band.com,Bob,dragon12,Workshop\n"
                                      "d,news.com,ann,v7#Lq9!xTz2$wKe4,\n"
                                      "e,,ann,7391,\n")};
};

BOOST_FIXTURE_TEST_SUITE(the_listing, FiveAccounts)

BOOST_AUTO_TEST_CASE(a_filter_and_a_search_narrow_it_together) {
    BOOST_TEST(rows() == "a*bcde");
    listing.set_filter(Filter::weak);
    BOOST_TEST(rows() == "a*bc");
    listing.set_search(" ZOË");
    BOOST_TEST(rows() == "a*");
    listing.set_search("monkey");
    BOOST_TEST(rows() == "");
    BOOST_TEST(!listing.selected_row());
    listing.set_search("");
    listing.set_filter(Filter::set_apart);
    BOOST_TEST(rows() == "e*");
}

BOOST_AUTO_TEST_CASE(it_sorts_by_any_column_in_any_case) {
    for (const auto& [column, order] :
         std::vector<std::pair<Column, std::string>>{{Column::site, "c*edba"},
                                                     {Column::user, "b*deca"},
                                                     {Column::folder, "d*eabc"},
                                                     {Column::name, "a*bcde"},
                                                     {Column::problems, "a*bcde"}}) {
        listing.sort({column});
        BOOST_TEST(rows() == order);
    }
    listing.sort({Column::strength, true});
    BOOST_TEST(rows().starts_with("d*ec"));
}

BOOST_AUTO_TEST_CASE(done_moves_on_and_can_be_taken_back) {
    listing.set_filter(Filter::weak);
    listing.toggle_done();
    BOOST_TEST(rows() == "b*c");
    BOOST_TEST(listing.tally().with_a_problem == 2U);
    BOOST_TEST(listing.tally().accounts == 5U);
    listing.set_filter(Filter::all);
    listing.toggle_done();
    BOOST_TEST(rows() == "a*bcde");
    BOOST_TEST(listing.count(Filter::weak) == 3U);
}

BOOST_AUTO_TEST_CASE(a_folder_is_left_out_with_those_inside_it) {
    BOOST_TEST(listing.toggle_folder_left_out().size() == 2U);
    BOOST_TEST(rows() == "c*de");
    BOOST_TEST(listing.tally().accounts == 3U);
    BOOST_TEST(listing.count(Filter::reused) == 0U);
    listing.set_filter(Filter::left_out);
    listing.select(1);
    listing.toggle_left_out();
    BOOST_TEST(rows() == "a*");
    BOOST_TEST(listing.count(Filter::reused) == 1U);
}

BOOST_AUTO_TEST_SUITE_END()
