#include "model/audit/reading/csv/recycle_bin.h"

#include "model/audit/reading/csv/csv_rows.h"
#include "model/audit/sites/address.h"

#include <algorithm>
#include <array>

namespace parlor::audit {

bool is_in_recycle_bin(std::string_view group) {
    // KeePassXC names its bin in the user's language, and marks it in no other way.
    // clang-format off
    static constexpr auto names = std::to_array<std::string_view>({
        "recycle bin", "papierkorb", "corbeille", "papelera", "papelera de reciclaje", "paperera",
        "lixeira", "reciclagem", "cestino", "prullenbak", "papirkurv", "skraldespand",
        "papperskorg", "papperskorgen", "roskakori", "prügikast", "šiukšlinė", "atkritne", "kosz",
        "koš", "kôš", "odpadkový kôš", "koš za smeće", "korpa za otpatke", "kuka", "lomtár",
        "coș de gunoi", "coș de reciclare", "koshi", "kosh hedhurinash", "zakarrontzia",
        "geri dönüşüm kutusu", "çöp kutusu", "tong sampah", "keranjang sampah", "thùng rác",
        "корзина", "кошик", "смітник", "кошче", "корпа за отпатке", "канта за отпатке", "себет",
        "κάδος ανακύκλωσης", "καλάθι ανακύκλωσης", "סל מחזור", "סל המחזור", "סל מיחזור",
        "سلة المهملات", "سلة المحذوفات", "ถังขยะ", "ถังรีไซเคิล", "ធុងសំរាម", "အမှိုက်ပုံး",
        "ゴミ箱", "ごみ箱", "휴지통", "回收站", "回收桶", "資源回收筒", "資源回收桶"});
    // clang-format on
    // It makes the bin just below the root. Deeper down, such a name is a group of the user's own.
    return std::ranges::any_of(split_at("/", group, 2), [](std::string_view part) {
        return std::ranges::find(names, in_small_letters(part)) != names.end();
    });
}

} // namespace parlor::audit
