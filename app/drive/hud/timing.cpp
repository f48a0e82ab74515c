#include "drive/hud/timing.hpp"

#include <algorithm>
#include <cmath>

#include "drive/hud/parts.hpp"
#include "drive/words.hpp"

namespace chicane::app {

namespace {

constexpr float tower_width = 190, timing_width = 230;

/// Right-aligned, with each digit in a cell of its own so that a running time does not shake.
void draw_clock(const Canvas& canvas, Spot end, const std::string& text, TextStyle style) {
    style.align = Align::centre;
    const float digit = canvas.width_of("0", style);
    for (std::size_t i = text.size(); i-- > 0;) {
        const float width = text[i] == '.' || text[i] == ':' ? 0.5f * digit : digit;
        canvas.text(end + Spot{-width / 2, 0}, {text[i]}, style);
        end.x -= width;
    }
}

void draw_tower(const Canvas& canvas, Spot at, const Referee& referee, const Stage& stage) {
    constexpr int most_rows = 8;
    constexpr float height = 23;
    const Standing& own = referee.standings()[stage.watched()];
    const int count = static_cast<int>(referee.order().size()), rows = std::min(count, most_rows);
    const int first = std::clamp(own.position - 5, 0, count - rows);
    for (int row = 0; row < rows; ++row) {
        const int place = row == 0 ? 0 : first + row, car = referee.order()[place];
        const Standing& standing = referee.standings()[car];
        const bool watched = car == stage.watched();
        const Ink ink = watched ? ink::night : ink::white;
        const Spot middle = at + Spot{0, height / 2};
        canvas.box(at, {tower_width, height}, 5, watched ? ink::amber : ink::glass.faded(1.2f));
        canvas.text(middle + Spot{25, 0}, std::to_string(place + 1), {15, ink, Align::right, true});
        canvas.slanted_box(at + Spot{34, 5}, {5, height - 10}, stage.liveries()[car].ink());
        canvas.fitted_text(middle + Spot{47, 0}, stage.liveries()[car].name, {15, ink}, 80);
        const std::string gap = standing.finished                    ? "FLAG"
                                : place > 0 && standing.progress > 0 ? gap_text(standing.gap, 1)
                                                                     : "";
        canvas.text(middle + Spot{tower_width - 9, 0}, gap, {14, watched ? ink : ink::grey, Align::right});
        at.y += height + (row == 0 && first > 0 ? 7.0f : 2.0f);
    }
}

}  // namespace

void draw_positions(const Canvas& canvas, const Referee& referee, const Stage& stage) {
    const Standing& own = referee.standings()[stage.watched()];
    const int cars = static_cast<int>(referee.order().size()), laps = referee.rules().laps;
    const Spot corner{hud_margin, hud_margin};
    canvas.box(corner, {cars > 1 ? tower_width : 96, 72}, 14, ink::glass);
    const auto figure = [&](float x, const char* title, int value, int of) {
        const TextStyle large{44, ink::white, Align::left, true};
        canvas.text(corner + Spot{x, 16}, title, {11, ink::grey});
        canvas.text(corner + Spot{x - 2, 45}, std::to_string(value), large);
        const float after = x + canvas.width_of(std::to_string(value), large);
        if (of > 0)
            canvas.text(corner + Spot{after + 1, 52}, "/" + std::to_string(of),
                        {20, ink::grey, Align::left, true});
    };
    const int lap = static_cast<int>(own.laps.size()) + 1;
    figure(cars > 1 ? 106 : 14, "LAP", laps > 0 ? std::min(lap, laps) : lap, laps);
    if (cars == 1) return;
    figure(14, "POSITION", own.position, cars);
    draw_tower(canvas, corner + Spot{0, 78}, referee, stage);
}

Ink sector_ink(const Lap& lap, int sector, const std::optional<Lap>& best, const std::optional<Lap>& record) {
    const auto beats = [&](const std::optional<Lap>& other) {
        return !other || lap.sectors[sector] <= other->sectors[sector];
    };
    if (!lap.valid) return ink::red;
    return record && beats(record) ? ink::violet : beats(best) ? ink::teal : ink::amber;
}

void draw_timing(const Canvas& canvas, const Referee& referee, int car, const std::optional<Lap>& record,
                 std::optional<double> delta) {
    const Standing& own = referee.standings()[car];
    const Spot corner{canvas.size().x - hud_margin - timing_width, hud_margin};
    constexpr float inset = 14, right = timing_width - inset;
    canvas.box(corner, {timing_width, record ? 172.0f : 150.0f}, 14, ink::glass);

    // A lap stays up for a moment after the line.
    const bool lingers = !own.laps.empty() && (own.finished || own.lap.time < 3);
    const Lap& lap = lingers ? own.laps.back() : own.lap;
    canvas.text(corner + Spot{inset, 16}, lap.valid ? "LAP TIME" : "LAP DOES NOT COUNT",
                {11, lap.valid ? ink::grey : ink::red.mixed(ink::white, 0.4f)});
    draw_clock(canvas, corner + Spot{right, 43}, time_text(lap.time, lingers ? 3 : 2),
               {38, lap.valid ? ink::white : ink::grey, Align::right, true});
    if (delta && lap.valid && !lingers)
        canvas.text(corner + Spot{right, 16}, gap_text(*delta),
                    {15, *delta < 0 ? ink::teal : ink::amber, Align::right, true});

    constexpr float cell = (right - inset + 4) / sector_count;
    for (int sector = 0; sector < sector_count; ++sector) {
        const Spot at = corner + Spot{inset + cell * static_cast<float>(sector), 68};
        const bool done = lap.sectors[sector] > 0;
        const Ink ink = done                   ? sector_ink(lap, sector, own.best_lap, record)
                        : sector == own.sector ? ink::white
                                               : ink::faint;
        canvas.slanted_box(at, {cell - 4, 5}, ink);
        canvas.text(at + Spot{cell / 2 - 2, 16},
                    done ? time_text(lap.sectors[sector], 2) : "S" + std::to_string(sector + 1),
                    {13, done ? ink : ink::grey, Align::centre});
    }

    Spot at = corner + Spot{0, 110};
    const auto line = [&](const char* title, const Lap* shown, Ink ink) {
        canvas.text(at + Spot{inset, 1}, title, {11, ink::grey});
        canvas.text(at + Spot{right, 0}, shown != nullptr ? time_text(shown->time) : "–",
                    {18, shown != nullptr && shown->valid ? ink : ink::grey.faded(0.7f), Align::right, true});
        at.y += 22;
    };
    line("LAST", own.laps.empty() ? nullptr : &own.laps.back(), ink::white);
    line("BEST", own.best_lap ? &*own.best_lap : nullptr, ink::teal);
    if (record) line("RECORD", &*record, ink::violet);
}

void draw_minimap(const Canvas& canvas, const Minimap& map, const Stage& stage,
                  const std::optional<Point>& ghost) {
    const Spot size = minimap_size + Spot{36, 36}, corner{hud_margin, canvas.size().y - hud_margin - size.y};
    const Spot middle = corner + Spot{size.x / 2, size.y / 2};
    canvas.box(corner, size, 14, ink::glass);
    map.draw(canvas, middle);
    const auto dot = [&](const Point& place, float radius, Ink rim, Ink ink) {
        canvas.disc(middle + map.spot_of(place), radius + 1, rim);
        canvas.disc(middle + map.spot_of(place), radius, ink);
    };
    if (ghost) dot(*ghost, 3.5f, ink::night, {0.6f, 0.9f, 1});
    for (std::size_t car = 0; car < stage.cars().size(); ++car)
        dot(stage.cars()[car].pose.position, 3.5f, ink::white.faded(0.6f), stage.liveries()[car].ink());
    dot(stage.car().pose.position, 5.5f, ink::night, ink::amber);
}

void draw_countdown(const Canvas& canvas, double time) {
    const auto since = static_cast<float>(time);
    const float opacity = std::clamp(4 * (1.2f - since), 0.0f, 1.0f);
    if (opacity <= 0) return;
    const Spot middle{canvas.size().x / 2, 116};
    canvas.box(middle + Spot{-112, -40}, {224, 80}, 40, ink::night.faded(0.8f * opacity));
    for (int lamp = 0; lamp < 3; ++lamp) {
        const Spot at = middle + Spot{70 * static_cast<float>(lamp - 1), 0};
        const bool lit = since >= static_cast<float>(lamp - 3);
        const Ink ink = !lit ? ink::faint : since < 0 ? ink::red : Ink{0.25f, 0.95f, 0.45f};
        if (lit) canvas.disc(at, 33, ink.faded(0.22f * opacity));
        canvas.disc(at, 26, ink.faded(opacity));
    }
    if (since < -3) return;
    const std::string count = since < 0 ? std::to_string(std::lround(std::ceil(-since))) : "GO";
    canvas.text(middle + Spot{0, 79}, count, {80, ink::night.faded(0.45f * opacity), Align::centre, true});
    canvas.text(middle + Spot{-3, 76}, count, {80, ink::white.faded(opacity), Align::centre, true});
}

}  // namespace chicane::app
