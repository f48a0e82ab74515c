#include "screens/profile/records.hpp"

#include <algorithm>
#include <cmath>

#include "chicane/recording_file.hpp"
#include "drive/words.hpp"

namespace chicane::app {

namespace fs = std::filesystem;

namespace {

std::string key_of(const std::string& id) {
    return fs::path(id).filename().string();
}

struct RecordList {
    std::vector<Record> records;
};

void describe(StoredFields& fields, RecordList& list) {
    list.records.resize(fields.count("lap", list.records.size()));
    for (int index = 0; Record& record : list.records) {
        fields.enter("lap", index);
        fields.field("circuit", &record.circuit);
        fields.field("length", &record.length);
        fields.field("car", &record.car);
        fields.field("time", &record.lap.time);
        constexpr std::array<const char*, sector_count> sectors{"sector_1", "sector_2", "sector_3"};
        for (int i = 0; i < sector_count; ++i) fields.field(sectors[i], &record.lap.sectors[i]);
        fields.field("date", &record.date);
        fields.field("ghost", &record.ghost);
        if (!(record.lap.time > 0))
            throw SettingError("lap[" + std::to_string(index) + "].time", "must be over 0");
        fields.leave();
        ++index;
    }
}

}  // namespace

Records::Records(const fs::path& folder, std::vector<std::string>& complaints)
    : ghosts_(inside(folder, "ghosts")), file_(inside(folder, "records.toml")), complaints_(complaints) {
    read();
}

void Records::read() {
    records_ = file_.load<RecordList>(complaints_).records;
}

const Record* Records::find(const std::string& circuit, double length, const std::string& car) const {
    const auto matches = [&](const Record& each) {
        return each.circuit == key_of(circuit) && each.car == key_of(car) &&
               std::abs(each.length - length) < 0.002 * length;
    };
    const auto found = std::ranges::find_if(records_, matches);
    return found == records_.end() ? nullptr : &*found;
}

Recording Records::ghost_of(const Record& record) const {
    return read_recording_file(ghosts_ / key_of(record.ghost));
}

void Records::offer(const std::string& circuit, double length, const std::string& car, const Lap& lap,
                    const Recording& ghost) {
    if (ghosts_.empty()) throw Error("there is no user folder");
    read();  // Another game may have set one since.
    const Record* old = find(circuit, length, car);
    if (old != nullptr && old->lap.time <= lap.time) return;

    // The new ghost has a name of its own, so that whenever the game is killed, the record that is on disk
    // has its ghost.
    const Record record{key_of(circuit),
                        key_of(car),
                        length,
                        lap,
                        now_text("%Y-%m-%d"),
                        file_name_part(key_of(circuit)) + ", " + file_name_part(key_of(car)) + ", " +
                            std::to_string(std::lround(1e6 * lap.time)) + ".chicane"};
    fs::create_directories(ghosts_);
    write_recording_file(ghosts_ / record.ghost, ghost);
    const std::string old_ghost = old != nullptr ? key_of(old->ghost) : "";
    RecordList list{records_};
    if (old != nullptr) list.records.erase(list.records.begin() + (old - records_.data()));
    list.records.push_back(record);
    file_.save(list);
    records_ = list.records;

    std::error_code ignored;
    if (!old_ghost.empty() && old_ghost != record.ghost) fs::remove(ghosts_ / old_ghost, ignored);
}

}  // namespace chicane::app
