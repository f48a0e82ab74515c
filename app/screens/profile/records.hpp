#pragma once

#include "chicane/recording.hpp"
#include "screens/profile/stored_file.hpp"

namespace chicane::app {

/// The best lap of one car on one circuit.
struct Record {
    std::string circuit, car;  ///< A built-in name, or a file's name without its folder.
    double length = 0;         ///< Of the lap, which tells a circuit from one that was redrawn.
    Lap lap;
    std::string date;
    std::string ghost;  ///< The name of a file among the ghosts.
};

/// The player's best laps and their ghosts.
class Records {
public:
    /// What goes wrong in reading is added to `complaints`, which must outlive it.
    Records(const std::filesystem::path& folder, std::vector<std::string>& complaints);

    /// As they were last read.
    [[nodiscard]] const std::vector<Record>& all() const { return records_; }
    void read();

    /// `circuit` and `car` are ids of the catalogues.
    [[nodiscard]] const Record* find(const std::string& circuit, double length, const std::string& car) const;

    /// Throws Error if its file is missing or damaged.
    [[nodiscard]] Recording ghost_of(const Record& record) const;

    /// Keeps a lap unless there is a better one. Throws std::runtime_error if it cannot be written.
    void offer(const std::string& circuit, double length, const std::string& car, const Lap& lap,
               const Recording& ghost);

private:
    std::filesystem::path ghosts_;
    StoredFile file_;
    std::vector<std::string>& complaints_;
    std::vector<Record> records_;
};

}  // namespace chicane::app
