#include <nlohmann/json.hpp>

#include "base/files/file_io.h"
#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"
#include "tests/support/models.h"
#include "tests/support/process.h"

namespace odori::test {
namespace {

class MendCommand : public testing::Test {
 protected:
  MendCommand() {
    Model model = doll_model();
    model.ik_chains[0].iterations = 1;
    broken = folder.write("doll.pmx", write_pmx(model));
  }

  TemporaryFolder folder;
  std::string broken;
};

TEST_F(MendCommand, ListsItsChangesAndWritesAModelThatPasses) {
  ASSERT_EQ(run_odori({"check", broken}).status, 1);
  const Outcome outcome = run_odori({"mend", broken, "-o", folder / "new.pmx", "--json"});
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  EXPECT_EQ(nlohmann::json::parse(outcome.output).at("changes").at(0).at("code"), "ik-few-iterations");
  EXPECT_EQ(run_odori({"check", folder / "new.pmx"}).status, 0);
}

TEST_F(MendCommand, SaysWhatItHasLeft) {
  const Outcome outcome = run_odori({"mend", broken, "-o", folder / "new.pmx", "--only", "deform-order"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.output, testing::HasSubstr("Not mended:\n  [ik-few-iterations]"));
  EXPECT_EQ(run_odori({"mend", broken, "-o", folder / "new.pmx", "--only", "nonsense"}).status, 2);
}

TEST_F(MendCommand, NeverWritesOverTheOriginalOrAnotherKindOfFile) {
  for (const std::string& path : Arguments{broken, folder.write("dance.vmd", write_vmd(sway_motion()))}) {
    const Bytes before = read_file(path);
    EXPECT_EQ(run_odori({"mend", broken, "-o", path}).status, 1);
    EXPECT_EQ(read_file(path), before);
  }
}

}  // namespace
}  // namespace odori::test
