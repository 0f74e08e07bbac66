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

std::string from_catalog_of(const wxString& code, const char* english) {
    wxTranslations catalogs;
    catalogs.SetLanguage(code);
    catalogs.AddCatalog(domain);
    const wxString* found = catalogs.GetTranslatedString(to_wx(english), domain);
    return found != nullptr ? from_wx(*found) : english;
}

std::vector<OfferedLanguage> languages_with_catalogs() {
    std::vector<OfferedLanguage> languages;
    for (const wxString& code : wxSplit("en " PARLOR_LANGUAGES, ' ')) {
        const wxLanguageInfo* known = wxUILocale::FindLanguageInfo(code);
        languages.push_back(
            {from_wx(code), from_wx(known != nullptr ? known->DescriptionNative : code),
             [code](const char* english) { return from_catalog_of(code, english); }});
    }
    return languages;
}

/// Empty if the system has none, or is not in the chosen language.
std::string systems_digit_separator(const std::string& chosen) {
    const wxUILocale& locale = wxUILocale::GetCurrent();
    return locale.GetName().StartsWith(to_wx(chosen))
               ? from_wx(locale.GetInfo(wxLOCALE_THOUSANDS_SEP))
               : "";
}

} // namespace

void set_up_language(const std::string& chosen) {
    UserLanguage language{.offered = languages_with_catalogs()};
    const std::string first_locale = std::setlocale(LC_ALL, nullptr);
    if (wxUILocale::UseDefault()) {
        language.digit_separator = systems_digit_separator(chosen);
    }

    wxFileTranslationsLoader::AddCatalogLookupPathPrefix(to_wx_path(data_folder() / "locale"));
    auto* catalogs = new wxTranslations;
    wxTranslations::Set(catalogs);
    const wxString code = chosen.empty() ? catalogs->GetBestTranslation(domain) : to_wx(chosen);
    catalogs->SetLanguage(code);
    if (catalogs->AddCatalog(domain) && catalogs->IsLoaded(domain)) {
        catalogs->AddCatalog("wxstd");
        language.translate = from_catalog;
        if (!chosen.empty()) {
            set_language_of_system_dialogs(chosen);
        }
        // Settings and reports keep the decimal point in every language.
        std::setlocale(LC_NUMERIC, "C");
    } else {
        // The toolkit's own dialogs then stay English too.
        std::setlocale(LC_ALL, first_locale.c_str());
    }
    use_language(std::move(language));
}

} // namespace parlor
