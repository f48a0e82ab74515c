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

}  // namespace chicane::detail
