#include "race/files/circuit_table.hpp"

#include <algorithm>
#include <array>

#include "chicane/vector_math.hpp"
#include "files/toml_file.hpp"
#include "race/files/circuit_header.hpp"
#include "race/files/circuit_notes.hpp"
#include "race/files/surveyed_line.hpp"
#include "race/files/table_text.hpp"

namespace chicane::detail {

namespace {

bool is_spreadsheet_error(std::string_view cell) {
    return std::ranges::any_of(std::array{"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NUM!", "#NAME?"},
                               [cell](const char* error) { return cell.starts_with(error); });
}

/// Between spaces, the # that starts a header is a cell of its own.
std::vector<std::string> cells_without_hash(std::string_view line, char separator) {
    std::vector<std::string> cells = cells_of(line, separator);
    if (separator == ' ' && !cells.empty() && cells[0] == "#") cells.erase(cells.begin());
    return cells;
}

std::ptrdiff_t count_numbers(const std::vector<std::string>& cells) {
    return std::ranges::count_if(cells, [](const auto& cell) { return number_in(cell).has_value(); });
}

/// How many columns a line names. A sentence that happens to hold such words names none.
std::ptrdiff_t count_names(const std::vector<std::string>& cells, char separator) {
    if (cells.empty() || (separator == ' ' && !column_named(cells[0]))) return 0;
    return std::ranges::count_if(cells, [](const auto& cell) { return column_named(cell).has_value(); });
}

class CircuitReader {
public:
    CircuitReader(std::string_view file_name, std::vector<std::string>* warnings)
        : file_name_(file_name), warnings_(file_name, warnings) {}

    Circuit read(std::string_view text) {
        refuse_utf16(text, std::string(file_name_));
        const std::vector<std::string_view> lines = lines_of(text);
        find_header(lines);
        try {
            for (std::size_t i = 0; i < lines.size(); ++i) {
                line_ = i + 1;
                read_line(lines[i]);
                if (!letters_of(lines[i]).empty()) line_above_ = lines[i];
            }
        } catch (const SettingError& error) {
            refuse(error.what());
        }
        if (settings_.points.empty())
            refuse("the file has no points: rows of x_m, y_m, w_tr_right_m, w_tr_left_m");
        notes_.finish(file_name_);
        place_points();
        try {
            return Circuit(settings_);
        } catch (const CircuitError& error) {
            line_ = point_lines_.at(error.point());
            refuse(
                error.problem() +
                std::string(
                    seems_in_degrees()
                        ? "; if these are degrees, name the columns lat and lon, and have none named x or y"
                        : ""));
        }
    }

private:
    [[noreturn]] void refuse(const std::string& problem) const {
        throw Error(std::string(file_name_) + ":" + std::to_string(line_) + ": " + problem);
    }

    [[noreturn]] void refuse(Column column, const std::string& problem) const {
        refuse(std::string(column_names[column]) + ": " + problem);
    }

    /// It is the line that names most columns, above the first row of numbers.
    void find_header(const std::vector<std::string_view>& lines) {
        for (std::size_t i = 0; i < lines.size(); ++i) {
            const char separator = separator_of(lines[i]);
            const std::vector<std::string> cells = cells_without_hash(lines[i], separator);
            const std::ptrdiff_t numbers = count_numbers(cells);
            if (header_line_ != 0 ? numbers >= 3 : numbers >= 4 && numbers == std::ssize(cells)) return;
            const std::ptrdiff_t names = count_names(cells, separator);
            if (names < 2 || (header_line_ != 0 && names <= header_names_)) continue;
            header_line_ = i + 1;
            header_names_ = names;
        }
    }

    void read_line(std::string_view line) {
        const char separator = separator_ != 0 ? separator_ : separator_of(line);
        const std::size_t first = line.find_first_not_of(" \t\",;|");
        const std::vector<std::string> cells = cells_without_hash(line, separator);
        if (first == std::string_view::npos || cells.empty()) return;
        if (count_names(cells, separator) >= header_names_) return read_header(cells);
        if (line[first] == '#' && !is_spreadsheet_error(line.substr(first)))
            return notes_.read_comment(line_, line.substr(first + 1));

        // Whatever stands above the header, or with none above the first row of numbers, is a title.
        const bool starts_as_a_number = separator != ' ' && line.find_first_of("+-0123456789") == first;
        const std::ptrdiff_t numbers = count_numbers(cells);
        if (line_ < header_line_ || (!header_ && numbers < (starts_as_a_number ? 2 : 3))) {
            notes_.read_title(line_, line);
            return;
        }
        if (numbers == 0 && notes_.read_title(line_, line)) return;
        if (!header_) assume_header(cells.size(), separator);
        separator_ = separator;
        read_point(cells);
    }

    void read_header(const std::vector<std::string>& cells) {
        const CircuitHeader header(cells, line_, warnings_);
        if (!settings_.points.empty() && header.first.eastward != header_->first.eastward)
            refuse("this header gives the road in another way than the rows above it");
        header_ = header;
    }

    /// The line above the first row may be a header in words that are not known here.
    void assume_header(std::size_t value_count, char separator) {
        header_.emplace(value_count);
        if (value_count < 4 || cells_without_hash(line_above_, separator).size() != value_count) return;
        std::string columns;
        for (std::size_t i = 0; i < header_->cell_count; ++i)
            columns.append(i == 0 ? "" : ", ").append(column_names[i]);
        guess_ = "the header " + in_quotes(line_above_) + " is not understood; the columns are taken as " +
                 columns;
        warnings_.add(line_, guess_);
    }

    double value_of(Column column, const std::vector<std::string>& cells) {
        const std::optional<std::size_t> index = header_->cell_of[column];
        if (!index) return 0;
        if (*index >= cells.size() || cells[*index].empty()) refuse(column, "the value is missing");
        const std::string& cell = cells[*index];
        const std::optional<CellNumber> number = number_in(cell);
        if (!number) refuse(column, in_quotes(cell) + " is not a number");
        if (decimal_mark_ == 0) decimal_mark_ = number->decimal_mark;
        if (number->decimal_mark != 0 && number->decimal_mark != decimal_mark_)
            refuse(column, "\"" + cell +
                               "\" has another decimal mark than the numbers before it; use one throughout, "
                               "and no mark for thousands");
        return number->value;
    }

    Point place_of(const LineColumns& columns, const std::vector<std::string>& cells) {
        const double x = value_of(columns.eastward, cells), y = value_of(columns.northward, cells);
        if (header_->in_degrees && std::abs(y) > 90)
            refuse(columns.northward, "must be from -90 to 90 degrees");
        if (header_->in_degrees && std::abs(x) > 360)
            refuse(columns.eastward, "must be from -180 to 360 degrees");
        return {x, value_of(columns.upward, cells), -y};
    }

    float width_of(Column side, const std::vector<std::string>& cells) {
        const Column column = header_->cell_of[side] ? side : whole_width;
        const double metres = value_of(column, cells) / (column == side ? 1 : 2);
        if (metres <= 0 || metres > 50)
            refuse(column, "the road must reach over 0 and at most 50 m to each side" +
                               (guess_.empty() ? "" : "; " + guess_));
        return static_cast<float>(metres);
    }

    void read_point(const std::vector<std::string>& cells) {
        if (cells.size() > header_->cell_count)
            refuse("the row has " + std::to_string(cells.size()) + " values for " +
                   std::to_string(header_->cell_count) + " columns" +
                   (separator_ == ',' ? "; with decimal commas, separate values with semicolons" : ""));
        places_.push_back(place_of(header_->first, cells));
        CircuitPoint point;
        if (header_->right_edge) {
            right_edge_.push_back(place_of(*header_->right_edge, cells));
        } else {
            point.right_width = width_of(right_width, cells);
            point.left_width = width_of(left_width, cells);
        }
        const double banking = header_->cell_of[banking_deg]
                                   ? value_of(banking_deg, cells) * radians_per_degree
                                   : value_of(banking_rad, cells);
        point.banking = static_cast<float>(std::clamp(banking, -10.0, 10.0));
        settings_.points.push_back(point);
        point_lines_.push_back(line_);
    }

    /// Map coordinates are too large for a float, so they are moved to the origin.
    void place_points() {
        const Point origin = typical_place(places_);
        const auto if_far = [](double metres) { return std::abs(metres) < 5000 ? 0 : metres; };
        for (std::vector<Point>* line : {&places_, &right_edge_}) {
            for (Point& place : *line)
                place = header_->in_degrees ? metres_from_degrees(place, origin)
                                            : place - Point{if_far(origin.x), 0, if_far(origin.z)};
        }
        if (header_->right_edge) return place_points_between_edges();
        for (std::size_t i = 0; i < places_.size(); ++i) settings_.points[i].position = places_[i];
    }

    void place_points_between_edges() {
        RoadBetweenEdges road = road_between(places_, right_edge_);
        if (road.sides_swapped && header_->names_sides)
            warnings_.add(header_line_,
                          "the left edge lies to the right of the other: check the order of the rows, and "
                          "that the map is not mirrored");
        if (header_->cell_of[banking_deg] || header_->cell_of[banking_rad]) {
            for (std::size_t i = 0; i < places_.size(); ++i)
                road.points[i].banking = settings_.points[i].banking;
        }
        settings_.points = std::move(road.points);
    }

    [[nodiscard]] bool seems_in_degrees() const {
        const auto is_near = [&](const Point& place) {
            return std::hypot(place.x - places_[0].x, place.z - places_[0].z) < 0.5;
        };
        return !header_->in_degrees && places_.size() >= 4 && std::ranges::all_of(places_, is_near);
    }

    std::string_view file_name_, line_above_;
    std::size_t line_ = 1, header_line_ = 0;
    std::ptrdiff_t header_names_ = 2;
    std::optional<CircuitHeader> header_;
    std::string guess_;  ///< What was made of a header that is not understood.
    char separator_ = 0, decimal_mark_ = 0;
    CircuitSettings settings_;
    CircuitWarnings warnings_;
    CircuitNotes notes_{settings_, warnings_};
    std::vector<Point> places_, right_edge_;  ///< The first are of the centre line, or of the left edge.
    std::vector<std::size_t> point_lines_;
};

}  // namespace

Circuit parse_circuit_table(std::string_view text, std::string_view file_name,
                            std::vector<std::string>* warnings) {
    return CircuitReader(file_name, warnings).read(text);
}

}  // namespace chicane::detail
