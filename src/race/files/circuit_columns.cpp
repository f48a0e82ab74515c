#include "race/files/circuit_columns.hpp"

#include <cctype>
#include <map>
#include <vector>

#include "files/spelling.hpp"

namespace chicane::detail {

namespace {

struct Spelling {
    std::string_view letters;
    Column column;
};

/// Each may also end in "m".
constexpr Spelling spellings[] = {{"x", east},
                                  {"y", north},
                                  {"east", east},
                                  {"north", north},
                                  {"wtrright", right_width},
                                  {"wtrleft", left_width},
                                  {"wright", right_width},
                                  {"wleft", left_width},
                                  {"right", right_width},
                                  {"left", left_width},
                                  {"rightwidth", right_width},
                                  {"leftwidth", left_width},
                                  {"widthright", right_width},
                                  {"widthleft", left_width},
                                  {"z", height},
                                  {"h", height},
                                  {"height", height},
                                  {"elevation", height},
                                  {"altitude", height},
                                  {"bankingdeg", banking_deg},
                                  {"bankdeg", banking_deg},
                                  {"banking", banking_deg},
                                  {"bank", banking_deg},
                                  {"bankingrad", banking_rad},
                                  {"bankrad", banking_rad},
                                  {"width", whole_width}};

using Words = std::vector<const char*>;
using Names = std::map<std::string, Column, std::less<>>;

/// A place on the centre line, on the left edge and on the right edge.
struct Axis {
    Words words, units;
    std::array<Column, 3> columns;
};

/// As in "right_bound_x_m", "lat_left" and "xl".
void add_edge_names(Names& names, const std::string& word, const std::string& unit, const Words& sides,
                    Column column) {
    for (const std::string side : sides) {
        for (const char* noun : {"", "bound", "boundary", "edge", "border"}) {
            for (const std::string& edge : {side + noun, noun + side}) {
                // The edge may stand before the word, after it, or after the unit.
                for (const std::size_t at : {std::size_t{0}, word.size(), word.size() + unit.size()})
                    names.emplace((word + unit).insert(at, edge), column);
            }
        }
    }
}

Names all_names() {
    Names names;
    for (const auto& [letters, column] : spellings)
        for (const char* unit : {"", "m"}) names.emplace(std::string(letters) + unit, column);

    const Words metres{"", "m"}, degrees{"", "deg", "degree", "degrees", "dd", "wgs84"};
    for (const Axis& axis :
         {Axis{{"x", "east"}, metres, {east, left_east, right_east}},
          Axis{{"y", "north"}, metres, {north, left_north, right_north}},
          Axis{{"lat", "latitude", "gpslat", "gpslatitude"},
               degrees,
               {latitude, left_latitude, right_latitude}},
          Axis{{"lon", "lng", "long", "longitude", "gpslon", "gpslng", "gpslong", "gpslongitude"},
               degrees,
               {longitude, left_longitude, right_longitude}},
          Axis{{"z", "height", "elevation", "altitude", "alt", "ele", "elev", "gpsalt", "gpsaltitude"},
               metres,
               {gps_height, left_height, right_height}}}) {
        for (const std::string word : axis.words) {
            for (const char* unit : axis.units) {
                names.emplace(word + unit, axis.columns[0]);
                add_edge_names(names, word, unit, {"left", "l", "inner"}, axis.columns[1]);
                add_edge_names(names, word, unit, {"right", "r", "outer"}, axis.columns[2]);
            }
        }
    }
    return names;
}

}  // namespace

std::string letters_of(std::string_view name) {
    std::string letters;
    for (const unsigned char letter : name) {
        if (letter == '%') letters += "percent";
        if (letter < 128 && std::isalnum(letter) != 0) letters += static_cast<char>(std::tolower(letter));
    }
    return letters;
}

std::optional<Column> column_named(std::string_view name) {
    static const Names names = all_names();
    const auto found = names.find(letters_of(name));
    return found == names.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Column> column_resembling(std::string_view name) {
    std::string letters = letters_of(name).substr(0, 40);
    for (const auto& [known, column] : spellings)
        for (const char* unit : {"ft", "feet", "mm", "cm", "km", "percent"})
            if (letters == std::string(known) + unit) return column;
    if (letters.ends_with('m')) letters.pop_back();
    for (const auto& [known, column] : spellings)
        if (known.size() > 5 && (letters.starts_with(known) || edit_distance(letters, known) <= 1))
            return column;
    return std::nullopt;
}

}  // namespace chicane::detail
