#include "player/ui/app/input.h"

#include <SDL.h>

#include "formats/mmd/pmx.h"
#include "formats/mmd/vmd.h"
#include "player/ui/app/file_actions.h"
#include "player/ui/app/gui.h"
#include "tests/support/files.h"
#include "tests/support/models.h"

namespace odori::test {
namespace {

void push_drop_event(uint32_t type, const std::filesystem::path& path = {}) {
  SDL_Event event{.drop = {.type = type, .file = path.empty() ? nullptr : SDL_strdup(path.c_str())}};
  SDL_PushEvent(&event);
}

TEST(Input, FilesThatAreDroppedTogetherOpenTogetherInAnyOrder) {
  const TemporaryFolder folder;
  const GlContext context = GlContext::offscreen();
  const Gui gui(context);
  Editor editor(SavedScene{});
  App app{.editor = editor};
  push_drop_event(SDL_DROPFILE, folder.write("踊り.vmd", write_vmd(sway_motion())));
  push_drop_event(SDL_DROPFILE, folder.write("readme.txt", "hello"));
  push_drop_event(SDL_DROPFILE, folder.write("doll.pmx", write_pmx(doll_model())));
  push_drop_event(SDL_DROPCOMPLETE);
  EXPECT_TRUE(Input().read_events(app, {}));
  while (app.files.loader.is_busy()) follow_loader(app);

  ASSERT_EQ(editor.project().models.size(), 1U);
  EXPECT_EQ(editor.project().models[0].motions.size(), 1U);
  EXPECT_THAT(app.messages.report.value_or(LoadReport{}).troubles,
              testing::ElementsAre(testing::HasSubstr("readme.txt")));
}

}  // namespace
}  // namespace odori::test
