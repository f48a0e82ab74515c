#include "level/ground_map.hpp"

#include "art/blend.hpp"

namespace chicane::app {

Surface GroundMap::surface_at(double x, double z) const {
    if (sample(&Cell::asphalt, x, z) < 0) return surfaces::asphalt;
    if (sample(&Cell::ice, x, z) < 0) return surfaces::ice;
    if (sample(&Cell::snow, x, z) < 0) return surfaces::snow;
    if (sample(&Cell::gravel, x, z) < 0) return surfaces::gravel;
    return surfaces::grass;
}

float GroundMap::sample(float Cell::* field, double x, double z) const {
    if (columns < 2 || rows < 2 || std::isnan(x + z)) return Cell{}.*field;
    const double u = std::clamp((x - min_x) / spacing, 0.0, columns - 1.0);
    const double v = std::clamp((z - min_z) / spacing, 0.0, rows - 1.0);
    const int column = std::min(static_cast<int>(u), columns - 2),
              row = std::min(static_cast<int>(v), rows - 2);
    const auto along_row = [&](int r) {
        const Cell* cell = &cells[r * columns + column];
        return mix(cell[0].*field, cell[1].*field, static_cast<float>(u - column));
    };
    return mix(along_row(row), along_row(row + 1), static_cast<float>(v - row));
}

}  // namespace chicane::app
