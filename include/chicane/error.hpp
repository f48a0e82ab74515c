#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace chicane {

/// A call failed and changed nothing: a stale handle, an invalid value or a bad file.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A setting is out of range or contradicts another.
class SettingError : public Error {
public:
    SettingError(std::string key, const std::string& problem)
        : Error(key + ": " + problem), key_(std::move(key)) {}

    /// The setting's name in a car file, such as "axle[1].wheel.radius".
    [[nodiscard]] const std::string& key() const { return key_; }

private:
    std::string key_;
};

}  // namespace chicane
