#include "race/files/circuit_header.hpp"

#include "chicane/error.hpp"

namespace chicane::detail {

namespace {

using Cells = std::array<std::optional<std::size_t>, column_count>;

/// The columns that each way of giving a circuit needs. A file that has several is read by the first.
constexpr std::array<std::array<Column, 4>, 4> forms{{
    {east, north, right_width, left_width},
    {longitude, latitude, right_width, left_width},
    {left_east, left_north, right_east, right_north},
    {left_longitude, left_latitude, right_longitude, right_latitude},
}};

bool is_width(Column column) {
    return column == right_width || column == left_width;
}

/// The form of which the header has most. `unknown` are its other names, which may explain a gap.
const std::array<Column, 4>& form_of(const Cells& found, const std::vector<std::string>& unknown) {
    const auto has = [&](Column column) { return found[column] || (is_width(column) && found[whole_width]); };
    const auto& form = *std::ranges::max_element(
        forms, {}, [&](const auto& each) { return std::ranges::count_if(each, has); });
    const auto missing = std::ranges::find_if_not(form, has);
    if (missing == form.end()) return form;

    std::string problem = "the header has no such column";
    if (is_width(*missing)) problem += ", nor width_m for the whole road";
    for (std::size_t i = 0; i < std::min<std::size_t>(unknown.size(), 8); ++i)
        problem += (i == 0 ? "; not understood: " : ", ") + in_quotes(unknown[i]);
    throw SettingError(std::string(column_names[*missing]), problem);
}

std::string why_ignored(const std::string& name, std::size_t cell) {
    if (name.empty()) return "column " + std::to_string(cell + 1) + " has no name, and is ignored";
    const std::string column = "column " + in_quotes(name) + " is ignored", letters = letters_of(name);
    const std::optional<Column> known = column_named(name);
    if (known == gps_height) return column + "; for heights, have one column named z_m";
    if (known) return column + ", since the other columns give the road without it";
    const bool of_banking = letters.find("bank") != std::string::npos || letters.starts_with("camber");
    return column + ": its name is not known" +
           (of_banking ? "; did you mean banking_deg or banking_rad?" : "");
}

}  // namespace

CircuitHeader::CircuitHeader(const std::vector<std::string>& names, std::size_t line,
                             CircuitWarnings& warnings)
    : cell_count(names.size()) {
    Cells found;
    std::vector<std::string> unknown;
    for (std::size_t i = 0; i < names.size(); ++i) {
        const std::optional<Column> column = column_named(names[i]);
        if (!column) {
            unknown.push_back(names[i]);
            if (const std::optional<Column> meant = column_resembling(names[i]))
                warnings.add_mistake(line, printable(names[i], 40),
                                     "unknown column; did you mean " + std::string(column_names[*meant]) +
                                         "? Its values must be in that unit");
        } else if (!found[*column]) {
            found[*column] = i;
        } else if (*column <= whole_width) {
            throw SettingError(std::string(column_names[*column]), "the header has this column twice");
        }
    }
    const std::array<Column, 4>& form = form_of(found, unknown);
    const auto use = [&](Column column) { return (cell_of[column] = found[column]).has_value(); };
    for (const Column column : form)
        if (!use(column)) use(whole_width);
    if (!use(banking_deg)) use(banking_rad);

    in_degrees = form[0] == longitude || form[0] == left_longitude;
    const bool by_edges = !is_width(form[2]);
    const bool edges_have_heights = by_edges && found[left_height] && found[right_height];
    // The first release ignored a column such as "alt" beside x and y, and those circuits stay as they were.
    const Column shared_height = found[height] || form[0] == east ? height : gps_height;
    first = {form[0], form[1], edges_have_heights ? left_height : shared_height};
    use(first.upward);
    if (by_edges) {
        right_edge = {form[2], form[3], edges_have_heights ? right_height : shared_height};
        use(right_edge->upward);
        names_sides = letters_of(names[*found[form[0]]]).find("inner") == std::string::npos;
    }
    for (std::size_t i = 0; i < names.size(); ++i) {
        const bool told = !column_named(names[i]) && column_resembling(names[i]);
        if (!told && std::ranges::find(cell_of, i) == cell_of.end())
            warnings.add(line, why_ignored(names[i], i));
    }
}

CircuitHeader::CircuitHeader(std::size_t value_count)
    : cell_count(std::clamp<std::size_t>(value_count, 4, 6)) {
    for (std::size_t i = 0; i < cell_count; ++i) cell_of[i] = i;
}

}  // namespace chicane::detail
