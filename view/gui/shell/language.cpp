#include "view/gui/shell/language.h"

#include "controller/shell/language/language.h"
#include "view/gui/platform/platform.h"
#include "view/gui/platform/wx_text.h"

#include <wx/translation.h>
#include <wx/uilocale.h>

#include <clocale>

namespace parlor {
namespace {

constexpr const char* domain = "parlor";

std::optional<std::string> from_catalog(const Message& message) {
    const wxTranslations& catalogs = *wxTranslations::Get();
    const wxString english = to_wx(message.english);
    const wxString context = to_wx(message.context);
    const wxString* found =
        message.count ? catalogs.GetTranslatedString(english, *message.count, domain, context)
                      : catalogs.GetTranslatedString(english, domain, context);
    return found != nullptr ? std::optional(from_wx(*found)) : std::nullopt;
}

} // namespace

void set_up_language() {
    UserLanguage language;
    const std::string first_locale = std::setlocale(LC_ALL, nullptr);
    if (wxUILocale::UseDefault()) {
        const wxString separator = wxUILocale::GetCurrent().GetInfo(wxLOCALE_THOUSANDS_SEP);
        // The C locale has none, and a long number is hard to read without.
        if (!separator.empty()) {
            language.digit_separator = from_wx(separator);
        }
    }

    wxFileTranslationsLoader::AddCatalogLookupPathPrefix(to_wx_path(data_folder() / "locale"));
    auto* catalogs = new wxTranslations;
    wxTranslations::Set(catalogs);
    if (catalogs->AddCatalog(domain) && catalogs->IsLoaded(domain)) {
        catalogs->AddStdCatalog();
        language.translate = from_catalog;
        // Settings and reports keep the decimal point in every language.
        std::setlocale(LC_NUMERIC, "C");
    } else {
        // The toolkit's own dialogs then stay English too.
        std::setlocale(LC_ALL, first_locale.c_str());
    }
    use_language(std::move(language));
}

} // namespace parlor
