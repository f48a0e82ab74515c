#include <sys/wait.h>

#include "support/drive.hpp"
#include "support/scratch.hpp"

namespace chicane::test {
namespace {

TEST(GitLfsPointer, IsNamedAsAnyFileThatAUserGives) {
    Scratch scratch;
    for (const char* name : {"a.toml", "a.glb", "a.wav", "a.csv", "a.chicane"})
        scratch.write(name, "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1000\n");
    scratch.write("body.toml", "look.model = 'a.glb'");
    scratch.write("wheel.toml", "look.wheel_model = 'a.glb'");
    scratch.write("clip.toml", "sound = { engine = 'simple', high_accel = 'a.wav' }");
    scratch.write("heard.toml", "car = 'clip.toml'\nduration = 1");
    for (const std::string arguments :
         {"sim a.toml", "measure a.toml", "measure body.toml", "measure wheel.toml",
          "sim heard.toml --wav out.wav", "race --headless --track a.csv", "replay a.chicane"}) {
        const std::string command =
            "cd '" + scratch.folder.string() + "'; '" CHICANE_PROGRAM "' " + arguments + " 2>err";
        const int status = std::system(command.c_str());
        EXPECT_EQ(WEXITSTATUS(status), 2) << arguments;
        const std::string err = text_of(scratch.folder / "err");
        EXPECT_CONTAINS(err, "a.");
        EXPECT_CONTAINS(err, "Git LFS pointer");
    }
}

}  // namespace
}  // namespace chicane::test
