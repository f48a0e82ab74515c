#include "files/spelling.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <vector>

namespace chicane::detail {

std::string canonical(std::string_view word) {
    std::string result;
    for (const unsigned char letter : word) {
        result += letter == ' ' || letter == '-' ? '_' : static_cast<char>(std::tolower(letter));
    }
    return result;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1), previous(b.size() + 1), row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older = previous;
        previous = row;
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] =
                std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

std::string_view nearest(std::string_view word, std::span<const std::string_view> choices) {
    const std::string wanted = canonical(word.substr(0, 64));
    return std::ranges::min(choices, {}, [&](std::string_view choice) {
        // "drag" means "drag_area", however many letters short it is.
        const std::size_t edits = 2 * edit_distance(wanted, choice);
        const bool part =
            choice.find(wanted) != std::string::npos || wanted.find(choice) != std::string::npos;
        return std::pair(part ? std::min<std::size_t>(edits, 3) : edits, edits);
    });
}

std::string listed(std::span<const std::string_view> words) {
    std::string list;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0) list += i + 1 == words.size() ? " or " : ", ";
        list += words[i];
    }
    return list;
}

std::string printable(std::string_view text, std::size_t longest) {
    std::string result;
    while (!text.empty() && result.size() < longest) {
        const auto byte = [&](std::size_t i) {
            return i < text.size() ? static_cast<unsigned char>(text[i]) : 0;
        };
        const int lead = byte(0), second = byte(1);
        const std::size_t size = lead < 0x80 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
        // The limits on the second byte shut out control codes, overlong forms and surrogates.
        const int least = lead == 0xC2 || lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
        const int most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
        bool good = size == 1 ? lead >= ' ' && lead != 0x7F
                              : lead >= 0xC2 && lead <= 0xF4 && second >= least && second <= most;
        for (std::size_t i = 2; i < size; ++i) good &= (byte(i) & 0xC0) == 0x80;
        result += good ? text.substr(0, size) : "?";
        text.remove_prefix(good ? size : 1);
    }
    return result;
}

}  // namespace chicane::detail
