// What the commands may replace, and what they leave when they are stopped.

#include <gmock/gmock.h>

#include "chicane/output_file.hpp"
#include "import/unity_file.hpp"
#include "support/program.hpp"

namespace chicane::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::StartsWith;

struct Writer {
    std::string command;  ///< Up to the name of its output.
    std::string kind;
};

const std::string small_drive = "drive mine.toml --size 32x18 --quality low --script w:0.1 ";

const std::vector<Writer> writers{
    {"sim run.toml --csv ", "telemetry"},
    {"sim run.toml --marks ", "marks"},
    {"sim run.toml --wav ", "sound"},
    {"measure mine.toml --report ", "report"},
    {"fit sports --target ride_front_hz=2 --out ", "car"},
    {"import car.prefab --out ", "car"},
    {"race --headless --cars 1 --laps 1 --track park.csv --record ", "recording"},
    {small_drive + "--frames 1 --record ", "recording"},
    {small_drive + "--screenshot ", "screenshot"}};

class Outputs : public ProgramTest {
protected:
    Outputs() {
        scratch.write("mine.toml", "[body]\nmass = 1111\n");
        scratch.write("run.toml", "car = 'mine.toml'\nduration = 0.5\n");
        scratch.write("day.toml", "duration = 86400\nrate_hz = 10000\n");
        scratch.write("park.csv", "0,0,6,6\n60,0,6,6\n90,30,6,6\n60,60,6,6\n0,60,6,6\n-30,30,6,6\n");
        scratch.write("notes.txt", "my notes");
        scratch.write("car.prefab", unity_heading + car());
    }

    void expect_spared(const std::string& name, const std::string& command, const std::string& reason) {
        const std::string before = file(name);
        ASSERT_FALSE(before.empty()) << name;
        EXPECT_EQ(chicane(command), 2) << command;
        EXPECT_THAT(err, HasSubstr(reason)) << command;
        EXPECT_TRUE(file(name) == before) << command;
    }

    [[nodiscard]] int part_files() const {
        int count = 0;
        for (const fs::path& path : fs::directory_iterator(scratch.folder))
            count += path.extension() == ".part" ? 1 : 0;
        return count;
    }

    void start_a_long_sim() {
        start("sim day.toml --csv t.csv", [&] { return !file("err").empty(); });
    }
};

TEST_F(Outputs, EachReplacesItsOwnKindAndNoOther) {
    // The files have no extensions: what they hold decides.
    for (const Writer& writer : writers) ASSERT_EQ(chicane(writer.command + writer.kind), 0) << err;
    for (const Writer& writer : writers) {
        for (const Writer& other : writers)
            if (other.kind != writer.kind)
                expect_spared(other.kind, writer.command + other.kind, other.kind + ": exists already");
        for (const std::string name : {"notes.txt", "run.toml", "park.csv", "car.prefab"})
            expect_spared(name, writer.command + name, name);

        scratch.write("empty", "");
        for (const std::string& name : {writer.kind, std::string("empty")}) {
            EXPECT_EQ(chicane(writer.command + name), 0) << err;
            EXPECT_FALSE(file(name).empty()) << writer.command;
        }
        EXPECT_EQ(chicane(writer.command + "/dev/null"), 0) << err;
    }
    EXPECT_EQ(part_files(), 0);
}

TEST_F(Outputs, NoneReplacesAnInputByAnyOfItsNames) {
    ASSERT_EQ(chicane("sound sports --out ."), 0) << err;
    ASSERT_EQ(chicane("sound kart --out ."), 0) << err;
    scratch.write("mine.toml", "sound.skid = 'skid.wav'\n");
    fs::create_symlink("skid.wav", scratch.folder / "soft.wav");
    fs::create_hard_link(scratch.folder / "skid.wav", scratch.folder / "hard.wav");
    fs::create_directory_symlink(".", scratch.folder / "here");
    for (const std::string name : {"skid.wav", "soft.wav", "hard.wav", "here/./skid.wav"})
        expect_spared(name, "sim run.toml --wav " + name, "this command reads that file");

    const std::string first_loop = file("low_accel.wav");
    expect_spared("skid.wav", "sound mine.toml --out here", "this command reads that file");
    EXPECT_TRUE(file("low_accel.wav") == first_loop) << "it is refused before any is written";
    expect_spared("mine.toml", "sim run.toml --csv mine.toml", "this command reads that file");

    scratch.write("saved.txt", file("car.prefab"));
    expect_spared("saved.txt", "import saved.txt --out saved.txt", "this command reads that file");
}

TEST_F(Outputs, TwoDoNotShareAFileAndAReadOnlyOneStays) {
    fs::create_symlink("new", scratch.folder / "link");
    EXPECT_EQ(chicane("sim run.toml --csv new --marks link"), 2);
    EXPECT_THAT(err, HasSubstr("--csv writes that file too"));
    EXPECT_FALSE(fs::exists(scratch.folder / "new"));

    ASSERT_EQ(chicane("sim run.toml --csv link --marks /dev/null --wav /dev/null"), 0) << err;
    EXPECT_TRUE(fs::is_symlink(scratch.folder / "link"));
    fs::permissions(scratch.folder / "new", fs::perms::owner_read);
    expect_spared("new", "sim run.toml --csv new", "is read-only");
}

TEST_F(Outputs, AFitThatFailsReplacesNoOtherCar) {
    const std::string before = file("mine.toml");
    EXPECT_EQ(chicane("fit sports --target ride_front_hz=50 --out mine.toml"), 1);
    EXPECT_THAT(err, HasSubstr("mine.toml is as it was"));
    EXPECT_EQ(file("mine.toml"), before);
}

TEST_F(Outputs, StandardOutputMayBePipedRedirectedOrAddedTo) {
    for (const std::string rest : {"| cat >log", ">log"}) {
        ASSERT_EQ(chicane("sim run.toml --csv /dev/stdout " + rest), 0) << err;
        EXPECT_THAT(file("log"), StartsWith("t,x,y,z,")) << rest;
        EXPECT_THAT(file("log"), HasSubstr("state ")) << rest;
    }
    ASSERT_EQ(chicane("sim run.toml --csv /dev/stdout >>notes.txt"), 0) << err;
    EXPECT_THAT(file("notes.txt"), StartsWith("my notest,x,y,z,"));
}

TEST_F(Outputs, AFailedWriteToStandardOutputIsAnError) {
    for (const std::string command :
         {"new", "keys car", "--help", "--version", "sim run.toml", "measure kart --json"}) {
        EXPECT_EQ(chicane(command + " >/dev/full"), 1) << command;
        EXPECT_THAT(err, HasSubstr("standard output cannot be written: No space left")) << command;
    }
    EXPECT_EQ(chicane("new >&-"), 1);
}

TEST_F(Outputs, RunningOutOfMemoryIsSaidInWords) {
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "the sanitizer cannot start under a limit on memory";
#endif
    // Two million tables, of over 100 bytes each in memory, do not fit in 100 MB.
    std::string tables = "a = [";
    for (int i = 0; i < 2'000'000; ++i) tables += "{},";
    scratch.write("large.toml", tables + "]");
    EXPECT_EQ(chicane("measure large.toml", "ulimit -d 100000;"), 1);
    EXPECT_THAT(err, HasSubstr("out of memory"));

    // Under one of these limits, it is Jolt that runs out.
    for (int megabytes = 8; megabytes <= 40; megabytes += 4) {
        const int status = chicane("race --headless --cars 1 --laps 1 --track park.csv",
                                   "ulimit -d " + std::to_string(1000 * megabytes) + ";");
        EXPECT_TRUE(status == 0 || (status == 1 && err.find("out of memory") != std::string::npos))
            << megabytes << " MB: " << status << ' ' << err;
    }
}

TEST_F(Outputs, ASimThatIsStoppedLeavesTheOldFileAndNoPart) {
    ASSERT_EQ(chicane("sim run.toml --csv t.csv"), 0) << err;
    const std::string before = file("t.csv");
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        scratch.write("err", "");
        start_a_long_sim();
        EXPECT_EQ(stop(signal), 1);
        EXPECT_THAT(err, HasSubstr("interrupted"));
        EXPECT_TRUE(file("t.csv") == before);
        EXPECT_EQ(part_files(), 0);
    }
}

TEST_F(Outputs, APartFileGoesOnceItsWriterIsDead) {
    start_a_long_sim();
    ASSERT_EQ(chicane("sim run.toml --csv t.csv"), 0);
    EXPECT_EQ(part_files(), 1) << "it is still being written";
    stop(SIGKILL);
    EXPECT_EQ(part_files(), 1);
    ASSERT_EQ(chicane("new other.toml"), 0) << err;
    EXPECT_EQ(part_files(), 0);
}

TEST_F(Outputs, OnlyOurOwnPartFilesGo) {
    const fs::path of_first_release = scratch.write("t.csv.3141592653.part", "t,x");
    const std::array others{"t.csv.part", "t.csv.old.part", "film.mkv.001.part", "t.csv.chicane-.part"};
    for (const char* name : others) scratch.write(name, "mine");
    OutputFile(scratch.folder / "t.csv").commit();
    EXPECT_FALSE(fs::exists(of_first_release));
    for (const char* name : others) EXPECT_EQ(file(name), "mine");
}

TEST_F(Outputs, ARaceThatIsStoppedKeepsItsRecording) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        fs::remove(scratch.folder / "r");
        scratch.write("err", "");
        start("race --headless --cars 20 --laps 1000 --record r", [&] { return !file("err").empty(); });
        EXPECT_EQ(stop(signal), 1);
        EXPECT_THAT(err, HasSubstr("the race so far is in r"));
        EXPECT_EQ(chicane("replay r"), 0) << err;
        EXPECT_THAT(out, HasSubstr("20 cars"));
    }
}

TEST_F(Outputs, ADriveIsWrittenAsItGoesAndAgainWhenItIsStopped) {
    const fs::path recording = scratch.folder / "r";
    start(small_drive + "--frames 1000000 --record r", [&] { return fs::exists(recording); });
    fs::rename(recording, scratch.folder / "early");
    EXPECT_EQ(stop(SIGINT), 128 + SIGINT) << err;
    for (const std::string name : {"early", "r"}) EXPECT_EQ(chicane("replay " + name), 0) << err;
}

}  // namespace
}  // namespace chicane::test
