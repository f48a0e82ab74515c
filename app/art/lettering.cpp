#include "art/lettering.hpp"

#include <array>
#include <vector>

#include "art/shapes.hpp"
#include "chicane/vector_math.hpp"

namespace chicane::app {

namespace {

// Pen strokes on a grid 4 wide and 6 high: two digits to a point, and a space where the pen lifts.
constexpr std::array<std::string_view, 10> digits{
    "103041453616050110",          "152620",   "05163645440100 0040",
    "0516364544334241301001 2333", "30360242", "4606043443413000",
    "36160501103041423303",        "064610",   "1304051636454433130201103041423313",
    "10304145361605041343"};
constexpr std::array<std::string_view, 26> capitals{"000516364540 0242",
                                                    "0006364544334241300003 0333",
                                                    "461605011040",
                                                    "00063645413000",
                                                    "46060040 0333",
                                                    "460600 0333",
                                                    "461605011030414323",
                                                    "0006 4046 0343",
                                                    "2026",
                                                    "4641301001",
                                                    "0006 460340",
                                                    "060040",
                                                    "0006234640",
                                                    "00064046",
                                                    "103041453616050110",
                                                    "00063645443303",
                                                    "103041453616050110 2240",
                                                    "00063645443303 2340",
                                                    "46160504133342413000",
                                                    "0646 2620",
                                                    "060110304146",
                                                    "062046",
                                                    "0610233046",
                                                    "0046 0640",
                                                    "062346 2320",
                                                    "06460040"};

std::string_view strokes_of(char letter) {
    if (letter >= '0' && letter <= '9') return digits[letter - '0'];
    return letter >= 'A' && letter <= 'Z' ? capitals[letter - 'A'] : "";
}

/// With eight-sided ends, so that strokes join without a notch.
void add_stroke(Mesh& mesh, const Vec3& from, const Vec3& to, float half_width, const Material& material) {
    const Vec3 along = direction_of(to - from) * half_width, side = cross(z_axis, along);
    const Vec3 near = along * 0.41f, thin = side * 0.41f;
    mesh.add_face({from - along + thin, from - near + side, to + near + side, to + along + thin,
                   to + along - thin, to + near - side, from - near - side, from - along - thin},
                  material);
}

}  // namespace

Mesh lettering(std::string_view text, float height, const Material& material) {
    constexpr float advance = 6.2f;
    const float unit = height / 7;
    float left = (advance * static_cast<float>(text.size() - 1) + 4) / 2;
    Mesh mesh;
    for (const char letter : text) {
        const std::string_view strokes = strokes_of(letter);
        const auto point = [&](std::size_t at) {
            return Vec3{left - static_cast<float>(strokes[at] - '0'),
                        static_cast<float>(strokes[at + 1] - '3'), 0} *
                   unit;
        };
        for (std::size_t at = 0; at + 3 < strokes.size(); at += 2) {
            if (strokes[at + 2] == ' ')
                ++at;
            else
                add_stroke(mesh, point(at), point(at + 2), 0.55f * unit, material);
        }
        left -= advance;
    }
    return mesh;
}

}  // namespace chicane::app
