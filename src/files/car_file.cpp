#include "chicane/car_file.hpp"

#include "chicane/model.hpp"
#include "files/spelling.hpp"
#include "files/toml_file.hpp"

namespace chicane {

namespace {

struct BuiltinCar {
    std::string_view name, text;
};

constexpr BuiltinCar builtin_cars[] = {
#include "builtin_cars.inc"
};

}  // namespace

CarSettings parse_car(std::string_view text, std::string_view file_name) {
    CarSettings car;
    const detail::TomlFile file(text, std::string(file_name),
                                [&](detail::FieldVisitor& reader) { describe(reader, car); });
    try {
        const CarModel checked(car);
    } catch (const SettingError& error) {
        file.refuse(error);
    }
    return car;
}

CarSettings read_car_file(const std::filesystem::path& path) {
    CarSettings car = parse_car(detail::read_text_file(path), path.string());
    SoundSettings& sound = car.sound;
    for (std::string* clip :
         {&sound.low_accel, &sound.low_decel, &sound.high_accel, &sound.high_decel, &sound.skid}) {
        if (!clip->empty()) *clip = (path.parent_path() / *clip).string();
    }
    return car;
}

std::vector<std::string> builtin_car_names() {
    std::vector<std::string> names;
    for (const BuiltinCar& car : builtin_cars) names.emplace_back(car.name);
    return names;
}

CarSettings load_car(std::string_view name_or_path, const std::filesystem::path& folder) {
    const std::filesystem::path path = folder / name_or_path;
    std::error_code unreadable;
    if (std::filesystem::is_regular_file(path, unreadable)) return read_car_file(path);

    std::vector<std::string_view> names;
    for (const BuiltinCar& car : builtin_cars) {
        if (car.name == detail::canonical(name_or_path)) return parse_car(car.text, car.name);
        names.push_back(car.name);
    }
    throw SettingError("car", "must be a car file or one of " + detail::listed(names) +
                                  "; there is no file " + path.string());
}

}  // namespace chicane
