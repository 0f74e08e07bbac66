// The controller's commands for changing one account's password.
#include "controller/audit/controller.h"
#include "controller/audit/description.h"
#include "controller/audit/words.h"
#include "controller/shell/words.h"

namespace parlor::audit {
namespace {

/// By what sets it apart from the recipe that was refused.
std::string describe_recipe(const Recipe& recipe, const Recipe& refused) {
    namespace said = words::another;
    if (recipe == refused) {
        return said::same_way;
    }
    if (recipe.letters_and_digits && !refused.letters_and_digits) {
        return said::letters_and_digits;
    }
    return recipe.length ? said::shorter(*recipe.length)
                         : said::by_policy("policy"_a = harmless(recipe.policy.value().named.name));
}

std::string describe_rules_met(const Recipe& recipe) {
    if (!recipe.policy) {
        return "";
    }
    const std::string name = harmless(recipe.policy->named.name);
    return recipe.is_users_policy ? words::meets_policy("policy"_a = name)
                                  : words::meets_rules("site"_a = name);
}

} // namespace

void Controller::open_site() {
    const std::string page = audit_.sites().page_of(selected_account().address);
    const std::string shown = harmless(page);
    notify(view_.open_in_browser(page) ? words::opening("page"_a = shown)
                                       : words::no_browser("page"_a = shown));
}

void Controller::copy_old_password() {
    notify(services_.clipboard.copy_secret(selected_account().password) ? words::copied_old
                                                                        : shell_words::not_copied);
}

void Controller::copy_new_password() {
    const NewPassword& password = audit_.new_password();
    if (!services_.clipboard.copy_secret(password.text)) {
        return notify(shell_words::not_copied);
    }
    audit_.note_new_password_taken();
    notify(in_turn({words::copied_new(), describe_rules_met(password.recipe)}));
}

void Controller::copy_secret(const std::string& text) {
    act([&] { notify(services_.clipboard.copy_secret(text) ? "" : shell_words::not_copied()); });
}

void Controller::offer_another_password() {
    namespace said = words::another;
    const NewPassword refused = audit_.new_password();
    const std::vector<Recipe> recipes = audit_.other_recipes();
    Choice choice{.title = said::title,
                  .text = in_turn({said::text("account"_a = describe_account(selected_account())),
                                   refused.taken ? said::forgets_the_last() : ""},
                                  "\n\n"),
                  .list_label = said::label};
    for (const Recipe& recipe : recipes) {
        choice.actions.push_back(describe_recipe(recipe, refused.recipe));
    }
    if (const auto place = services_.prompts.choose(choice)) {
        audit_.replace_new_password(recipes.at(*place));
        copy_new_password();
    }
}

void Controller::toggle_done() {
    const std::string account = describe_account(selected_account());
    const bool was_done = audit_.is_settled();
    audit_.toggle_done();
    notify(was_done ? words::marked_not_done("account"_a = account)
                    : words::marked_done("account"_a = account));
    const State state = state_of(audit_, notice_);
    const bool has_next = !state.guide.account.empty() && state.guide.account != account;
    news_ = in_turn({news_, state.headline,
                     state.finished ? state.remarks
                     : has_next     ? words::next("account"_a = state.guide.account)
                                    : ""});
}

bool Controller::may_close() {
    const std::vector<std::size_t> places = audit_.with_unsaved_password();
    return places.empty() || may_lose_passwords(places, "");
}

bool Controller::may_lose_passwords(const std::vector<std::size_t>& places,
                                    const std::string& more) {
    namespace said = words::losing;
    const std::string accounts = describe_accounts(audit_.listing()->findings(), places);
    const std::string text = said::text(std::ssize(places), "accounts"_a = accounts);
    return services_.prompts.confirm({said::title, in_turn({text, more}, "\n\n"), said::action});
}

const Account& Controller::selected_account() const {
    return audit_.listing()->account(audit_.listing()->selected_place().value());
}

} // namespace parlor::audit
