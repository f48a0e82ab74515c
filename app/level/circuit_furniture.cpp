#include <cctype>

#include "art/lettering.hpp"
#include "art/noise.hpp"
#include "art/props.hpp"
#include "art/shapes.hpp"
#include "chicane/referee.hpp"
#include "chicane/vector_math.hpp"
#include "level/circuit_parts.hpp"

namespace chicane::app {

using namespace palette;

namespace {

constexpr float left_side = 1, right_side = -1;

/// A place behind a barrier, at the height of the road's edge.
struct Site {
    Vec3 position;
    Vec3 along, outward;

    Site(const Circuit& circuit, double distance, float side, float behind) {
        const CircuitSection section = circuit.section_at(distance);
        position = convert<float>(
            section.point_at(side * ((side > 0 ? section.left : section.right).barrier + behind)));
        along = section.forward;
        outward = section.leftward * side;
    }

    /// For a thing whose front is its -Z.
    [[nodiscard]] float facing_road() const { return std::atan2(outward.x, outward.z); }
    [[nodiscard]] float facing_cars() const { return std::atan2(along.x, along.z); }
};

void build(Level& level, const Mesh& mesh, const Vec3& place, float heading) {
    level.structures.push_back({.role = Structure::Role::ornament});
    level.structures.back().mesh.append(mesh, place, rotation_about(y_axis, heading));
}

/// A board has only capitals and digits.
std::string board_name(const Circuit& circuit) {
    std::string name = circuit.settings().name;
    const auto unwritable = [](unsigned char letter) { return letter > 127; };
    if (name.empty() || name.size() > 14 || std::ranges::any_of(name, unwritable)) return "CHICANE";
    for (char& letter : name) letter = static_cast<char>(std::toupper(letter));
    return name;
}

bool near_a_bridge(const Circuit& circuit, double distance) {
    for (int metres = -30; metres <= 30; metres += 6)
        if (circuit.section_at(distance + metres).bridge) return true;
    return false;
}

Mesh crowded_stand(float width, std::string_view text, int seed) {
    constexpr std::array shirts{0xe9e6df, 0xd2342a, 0x2a78c2, 0xf2b924, 0x2d3340, 0x3f9a5a, 0xe8762c};
    constexpr std::array skins{0xe0b090, 0xb9835c, 0x70492f};
    Mesh mesh = grandstand(width, text);
    for (int row = 0; row < 8; ++row) {
        for (int seat = 1; seat < static_cast<int>(width / 0.8f); ++seat) {
            const float chance = random_at(row, seat, seed);
            if (chance > 0.45f) continue;
            const auto pick = static_cast<std::size_t>(chance * 1000);
            const Vec3 at{0.8f * static_cast<float>(seat) - width / 2, 1.85f + 0.6f * static_cast<float>(row),
                          0.7f + 1.1f * static_cast<float>(row)};
            mesh.append(box(at, {0.48f, 0.62f, 0.3f}, material(shirts[pick % shirts.size()])));
            mesh.append(
                box(at + y_axis * 0.44f, {0.21f, 0.24f, 0.21f}, material(skins[pick % skins.size()])));
        }
    }
    return mesh;
}

/// Finds room for buildings, so that none stands on the circuit or on another.
class Builder {
public:
    Builder(Level& level, const Circuit& circuit, CircuitSurvey& survey)
        : level_(level), circuit_(circuit), survey_(survey) {}

    /// `mesh` starts at z = 0 and is `depth` deep. Returns whether there was room.
    template <class MakeMesh>
    bool add(double distance, float side, float behind, float width, float depth, MakeMesh mesh) {
        const Site site(circuit_, distance, side, behind);
        const auto at = [&](float along, float out) {
            return site.position + site.along * (along * width) + site.outward * (out * depth);
        };
        const bool too_steep = std::abs(circuit_.section_at(distance).slope) * width > 2.5f;
        if (too_steep || near_a_bridge(circuit_, distance)) return false;
        for (int step = -4; step <= 4; ++step) {
            for (const float out : {0.0f, 0.5f, 1.0f}) {
                const Vec3 place = at(static_cast<float>(step) / 8, out);
                const auto on_it = [&](const Vec3& other) { return length(other - place) < 7; };
                if (survey_.room(place) < 3 || std::ranges::any_of(taken_, on_it)) return false;
            }
        }
        Mesh building = mesh();
        building.append(box({0, -3.05f, depth / 2}, {width + 1, 6, depth + 1}, concrete));
        build(level_, building, site.position, site.facing_road());
        for (int step = -4; step <= 4; ++step) taken_.push_back(at(static_cast<float>(step) / 8, 0.5f));
        return true;
    }

    void clear_the_land() {
        for (const Vec3& place : taken_) survey_.clear(place, 12);
    }

private:
    Level& level_;
    const Circuit& circuit_;
    CircuitSurvey& survey_;
    std::vector<Vec3> taken_;
};

void add_gantry(Level& level, const Circuit& circuit, const CircuitSurvey& survey, double distance,
                std::string_view text) {
    const Site one(circuit, distance, left_side, 0.5f), other(circuit, distance, right_side, 0.5f);
    const auto has_room = [&](const Site& site) {
        return survey.room(site.position + site.outward * 4) > 1.5f;
    };
    const float span =
        distance_from_origin(one.position.x - other.position.x, one.position.z - other.position.z);
    if (!has_room(one) || !has_room(other) || near_a_bridge(circuit, distance)) return;
    const bool fits = span > 9 + 1.1f * static_cast<float>(text.size());
    Mesh mesh = gantry(span, fits ? text : "");
    for (const float side : {left_side, right_side})
        mesh.append(box({side * (span / 2 + 0.45f), -5, 0}, {0.9f, 9.6f, 1.3f}, red));
    Vec3 middle = (one.position + other.position) * 0.5f;
    middle.y = std::max(one.position.y, other.position.y);
    build(level, mesh, middle, one.facing_cars());
}

/// Counting down to where a bend begins, if a straight leads there.
void add_braking_boards(Level& level, const Circuit& circuit, int corner) {
    const float side = circuit.sections()[corner].curvature > 0 ? right_side : left_side;
    const auto bends = [&](double distance) {
        return std::abs(circuit.section_at(distance).curvature) > 1.0f / 170;
    };
    double entry = corner * circuit.spacing();
    for (int steps = 0; steps < 100 && bends(entry); ++steps) entry -= 2;
    for (int metres = 10; metres <= 170; metres += 10)
        if (bends(entry - metres)) return;
    for (const int metres : {50, 100, 150}) {
        const Site site(circuit, entry - metres, side, 2);
        if (!near_a_bridge(circuit, entry - metres))
            build(level, sign_board(std::to_string(metres), white, charcoal), site.position,
                  site.facing_cars());
    }
}

Scatter hoarding(std::string_view text, const Material& board, const Material& ink) {
    Scatter scatter{box({0, 1.7f, 0}, {7.6f, 1.3f, 0.12f}, board)};
    for (const float x : {-3.0f, 3.0f})
        scatter.mesh.append(box({x, 0.6f, 0.12f}, {0.12f, 2.8f, 0.12f}, steel));
    scatter.mesh.append(lettering(text, 0.8f, ink), {0, 1.7f, -0.1f});
    scatter.distant_mesh = scatter.mesh;
    return scatter;
}

}  // namespace

std::vector<int> slow_corners(const Circuit& circuit) {
    const auto tightness = [&](int index) { return std::abs(circuit.sections()[index].curvature); };
    std::vector<int> tight, corners;
    for (int i = 0; i < std::ssize(circuit.sections()); ++i)
        if (tightness(i) > 1.0f / 110) tight.push_back(i);
    std::ranges::stable_sort(tight, std::greater{}, tightness);
    for (const int index : tight) {
        const auto same_bend = [&](int other) {
            return std::abs(circuit.gap(0, (index - other) * circuit.spacing())) < 180;
        };
        if (std::ranges::none_of(corners, same_bend)) corners.push_back(index);
    }
    return corners;
}

void put_up_buildings(Level& level, const Circuit& circuit, CircuitSurvey& survey) {
    Builder builder(level, circuit, survey);
    const std::string name = board_name(circuit);
    int stands = 0;
    const auto add_stand = [&](double distance, float side) {
        return builder.add(distance, side, 5, 36, 10, [&] { return crowded_stand(36, name, ++stands); });
    };
    const auto add_pits = [&](double distance, float side) {
        constexpr int garages = 8;
        constexpr float width = 7 * garages, lane = 9;
        return builder.add(distance, side, 4.5f, width, lane + 13, [] {
            Mesh mesh = box({0, -0.5f, lane / 2 - 2}, {width + 1, 1, lane + 4}, material(0x6b6b70));
            mesh.append(pit_building(garages), {0, 0, lane + 6});
            return mesh;
        });
    };
    const bool paved = circuit.settings().surface.id == surfaces::asphalt.id;
    const float pit_side = paved && add_pits(-35, right_side) ? right_side : left_side;
    if (paved && pit_side == left_side) add_pits(-35, left_side);
    if (paved) add_pits(-105, pit_side);
    add_stand(30, pit_side);
    for (const double distance : {-25, 25, -70, 70, -115})
        if (paved || stands < 2) add_stand(distance, -pit_side);

    for (const int corner : slow_corners(circuit)) {
        if (stands >= (paved ? 11 : 4)) break;
        const float outside = circuit.sections()[corner].curvature > 0 ? right_side : left_side;
        for (const double offset : {0, -25, 25, -50})
            if (add_stand(corner * circuit.spacing() + offset, outside)) break;
    }
    builder.clear_the_land();
}

void put_up_signs(Level& level, const Circuit& circuit, const CircuitSurvey& survey) {
    add_gantry(level, circuit, survey, 1, board_name(circuit));
    for (int sector = 1; sector < sector_count; ++sector)
        add_gantry(level, circuit, survey, circuit.length() * sector / sector_count,
                   "SECTOR " + std::to_string(sector + 1));

    std::vector<Vec3> boards;
    const auto place = [&](Scatter& scatter, double distance, float side, float behind, float turn = 0) {
        const Site site(circuit, distance, side, behind);
        if (survey.room(site.position + site.outward * 3) > 1.5f && !near_a_bridge(circuit, distance))
            scatter.copies.push_back({site.position - y_axis * 0.2f, site.facing_road() + turn});
    };
    const auto place_board = [&](Scatter& scatter, double distance, float side) {
        const Vec3 at = Site(circuit, distance, side, 1).position;
        if (std::ranges::any_of(boards, [&](const Vec3& other) { return length(other - at) < 7.7f; })) return;
        boards.push_back(at);
        place(scatter, distance, side, 1);
    };
    std::vector<Scatter> scatters{hoarding("CHICANE", charcoal, white), hoarding("APEX", yellow, charcoal),
                                  hoarding("FULL GRIP", blue, white), hoarding("REDLINE", red, white)};
    const std::size_t kinds = scatters.size();
    std::size_t kind = 0;
    for (const int corner : slow_corners(circuit)) {
        add_braking_boards(level, circuit, corner);
        const float outside = circuit.sections()[corner].curvature > 0 ? right_side : left_side;
        for (int metres = -24; metres < 48; ++metres)
            place_board(scatters[(kind + (metres + 24) / 18) % kinds], corner * circuit.spacing() + metres,
                        outside);
        ++kind;
    }
    for (int run = 0; 350.0 * run + 150 < circuit.length(); ++run)
        for (int board = 0; board < 6; ++board)
            place_board(scatters[run % kinds], 350.0 * run + 100 + 8 * board,
                        run % 2 == 0 ? left_side : right_side);

    Scatter lamps{lamp_post(), lamp_post()};
    const int straight = static_cast<int>(std::min(circuit.length() / 4, 240.0));
    for (int metres = 20 - straight; metres < straight; metres += 40)
        for (const float side : {left_side, right_side}) place(lamps, metres, side, 1.2f, pi / 2);
    scatters.push_back(lamps);
    for (int first = 0; const Material& cloth : {red, white, yellow}) {
        Scatter flags{banner_flag(cloth), banner_flag(cloth)};
        for (int metres = 95 + 9 * first++; metres < straight; metres += 27)
            for (const float side : {left_side, right_side}) place(flags, metres, side, 2.2f, pi / 2);
        scatters.push_back(flags);
    }
    level.scatters.insert(level.scatters.end(), scatters.begin(), scatters.end());
}

}  // namespace chicane::app
