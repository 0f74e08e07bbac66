#include "model/audit/reading/csv/column_names.h"

#include "model/audit/sites/address.h"
#include "model/text/unicode.h"

#include <algorithm>
#include <unordered_map>
#include <vector>

namespace parlor::audit {
namespace {

/// Best first. Spreadsheets and managers in other languages translate them.
std::vector<std::string_view> column_names(Field field) {
    // clang-format off
    switch (field) {
    case Field::name:
        return {"name", "title", "display name", "account", "account name", "item name",
                "site name", "service", "titel", "titre", "título", "titulo", "titolo", "tytuł",
                "nom", "nombre", "nome", "naam", "nazwa", "название", "заголовок"};
    case Field::address:
        return {"url", "login uri", "login url", "login urls", "website", "website url",
                "website address", "web address", "uri", "site", "hostname", "urls",
                "additional urls", "autofill urls", "domain", "link", "webseite", "webadresse",
                "adresse", "site web", "sitio web", "sitio", "dirección", "endereço", "sito web",
                "sito", "indirizzo", "adres", "strona", "witryna", "сайт", "веб-сайт", "ссылка",
                "адрес"};
    case Field::user:
        return {"username", "login username", "login name", "login", "user", "user id", "login id",
                "email", "email address", "username2", "username3", "benutzername", "benutzer",
                "nom d'utilisateur", "nom d’utilisateur", "utilisateur", "identifiant",
                "nombre de usuario", "usuario", "nome de usuário", "usuário", "nome de utilizador",
                "utilizador", "nome utente", "utente", "gebruikersnaam", "gebruiker",
                "nazwa użytkownika", "użytkownik", "имя пользователя", "пользователь", "логин",
                "e-mail-adresse", "adresse e-mail", "courriel", "correo electrónico", "correo"};
    case Field::password:
        return {"password", "login password", "pwd", "passwort", "kennwort", "mot de passe",
                "contraseña", "contrasena", "senha", "palavra-passe", "parola d'ordine",
                "wachtwoord", "paswoord", "hasło", "haslo", "пароль"};
    case Field::folder:
        return {"folder", "collections", "group", "grouping", "category", "vault", "ordner",
                "gruppe", "dossier", "groupe", "carpeta", "grupo", "pasta", "cartella", "gruppo",
                "groep", "grupa", "папка", "группа"};
    case Field::type:
        return {"type"};
    case Field::archived:
        return {"archived", "archived date", "deleted date"};
    }
    // clang-format on
    return {};
}

std::unordered_map<std::string, ColumnMeaning> all_meanings() {
    using enum Field;
    std::unordered_map<std::string, ColumnMeaning> meanings;
    for (const Field field : {name, address, user, password, folder, type, archived}) {
        for (const std::string_view text : column_names(field)) {
            meanings.emplace(plain_column_name(text), ColumnMeaning{field, meanings.size()});
        }
    }
    return meanings;
}

} // namespace

std::string plain_column_name(std::string_view name) {
    std::string plain = in_small_letters(trim_white_space(name));
    std::erase_if(plain, [](char one) { return one == ' ' || one == '_' || one == '-'; });
    return plain;
}

std::optional<ColumnMeaning> meaning_of_column(const std::string& name) {
    static const auto meanings = all_meanings();
    const auto found = meanings.find(name);
    return found == meanings.end() ? std::nullopt : std::optional(found->second);
}

bool mentions_a_password_column(std::string_view line) {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> plain;
        std::ranges::transform(column_names(Field::password), std::back_inserter(plain),
                               plain_column_name);
        return plain;
    }();
    const std::string plain_line = plain_column_name(line);
    return std::ranges::any_of(
        names, [&](const std::string& name) { return plain_line.find(name) != std::string::npos; });
}

} // namespace parlor::audit
