#include "model/audit/reading/csv/spreadsheet_values.h"

#include <regex>

namespace parlor::audit {

bool is_spreadsheet_value(std::string_view cell) {
    constexpr std::size_t longest_value = 32;
    // A date in digits alone is left to be judged: it is weak, whoever wrote it.
    static const std::regex values(
        // Errors, as Excel words them in its main languages, and as LibreOffice numbers them.
        "#(¿|¡)?(NAME|NOM|NOMBRE|NOME|NAAM|NAZWA|NAMN|NAVN|NIMI|NÁZEV|NÉV|AD|ИМЯ"
        "|VALUE|WERT|VALEUR|VALOR|VALORE|WAARDE|ARG|ЗНАЧ|REF|BEZUG|RIF|VERW|ADR|ССЫЛКА"
        "|NUM|ZAHL|NÚM|GETAL|LICZBA|ЧИСЛО|NULL|NUL|NULO|NULLO|LEEG|ZERO|ПУСТО"
        "|DIV/0|DEEL/0|DELING.DOOR.0|DZIEL/0|ДЕЛ/0|SPILL|CALC|FIELD|ERROR)[?!]"
        "|#(N/A|NV|N/D|N/B|Н/Д)!?|(Err|Fehler|Erro|Errore|Fout) ?:5\\d\\d"
        // Numbers with an exponent.
        "|-?\\d([.,]\\d+)?E[+-]\\d{2,3}"
        // Dates: 12-Mar, 12. Mrz, 12-Mar-85, Mar-85, and 3/12/1985 0:00.
        "|(\\d\\d?(-|\\. "
        ")(Jan|Feb|Mar|Mrz|Apr|May|Mai|Jun|Jul|Aug|Sep|Oct|Okt|Nov|Dec|Dez)(-\\d\\d)?)"
        "|(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)-\\d\\d"
        "|\\d{1,4}[-./]\\d\\d?[-./]\\d{1,4} \\d\\d?:\\d\\d(:\\d\\d)?( [AP]M)?",
        std::regex::nosubs);
    return cell.size() <= longest_value && std::regex_match(cell.begin(), cell.end(), values);
}

} // namespace parlor::audit
