#include "player/ui/app/window.h"

#include <algorithm>
#include <chrono>

#include <SDL.h>
#include <fmt/format.h>

#include "base/files/user_folders.h"
#include "base/os/interruption.h"
#include "base/os/power.h"
#include "player/editor/model_watch.h"
#include "player/ui/app/file_actions.h"
#include "player/ui/app/gui.h"
#include "player/ui/app/input.h"
#include "player/ui/app/panels.h"
#include "player/ui/app/system_look.h"
#include "player/ui/viewport/overlays.h"
#include "player/ui/viewport/scene_picture.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kWatchInterval(400);

constexpr std::chrono::seconds kKeepInterval(2);

// The screen, less its task bar and the window's title bar.
SDL_Rect room_for(SDL_Window* window) {
  SDL_Rect room{.x = 0, .y = 0, .w = 1280, .h = 720};
  SDL_GetDisplayUsableBounds(SDL_GetWindowDisplayIndex(window), &room);
  int title_bar = 0;
  SDL_GetWindowBordersSize(window, &title_bar, nullptr, nullptr, nullptr);
  room.y += title_bar;
  room.h -= title_bar;
  return room;
}

void show_centred(SDL_Window* window, std::optional<glm::ivec2> wanted, const Preferences& preferences,
                  float scale) {
  const SDL_Rect room = room_for(window);
  const glm::ivec2 usual = preferences.size.value_or(glm::vec2(1280, 720) * scale);
  const glm::ivec2 least(640, 480);
  const glm::ivec2 size = glm::max(least, wanted.value_or(glm::min(usual, {room.w, room.h})));
  SDL_SetWindowSize(window, size.x, size.y);
  SDL_SetWindowMinimumSize(window, least.x, least.y);
  SDL_SetWindowPosition(window, room.x + (room.w - size.x) / 2, room.y + std::max(0, room.h - size.y) / 2);
  SDL_ShowWindow(window);
  if (preferences.is_maximised && !wanted) SDL_MaximizeWindow(window);
}

void note_size(SDL_Window* window, Preferences& preferences) {
  const uint32_t flags = SDL_GetWindowFlags(window);
  if (flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED)) return;
  preferences.is_maximised = (flags & SDL_WINDOW_MAXIMIZED) != 0;
  if (preferences.is_maximised) return;
  glm::ivec2& size = preferences.size.emplace();
  SDL_GetWindowSize(window, &size.x, &size.y);
}

// What the command line has opened already.
void take_over(const WindowOptions& options, UiState& ui) {
  ui.greeting = options.files.empty() && !options.scene;
  ui.browser.start_in(ui.preferences.folder);
  remember_files(options.files, ui);
  ui.document = SceneDocument(ui.session.snapshot());
  Warnings troubles = options.troubles;
  std::ranges::move(troubles_of(ui.session.project()), std::back_inserter(troubles));
  if (!troubles.empty() || !options.choices.empty())
    ui.report = {.troubles = std::move(troubles), .choices = options.choices};
  if (!options.scene) return;
  remember_files({{options.scene->path}}, ui);
  adopt_scene_file(*options.scene, ui);
  if (!options.scene->lost.empty()) open_files({{options.scene->path}}, ui);
}

class Window {
 public:
  Window(Session& session, const WindowOptions& options, Job<TexturesByModel>& decoding)
      : gui_(context_),
        ui_{.session = session,
            .preferences = preferences_.saved(),
            .recovery = Recovery(own_recovery_folder())},
        report_(options.report) {
    ui_.preferences.samples = options.samples.value_or(ui_.preferences.samples);
    if (options.ui_scale) ui_.preferences.scale = options.ui_scale;
    ui_.errors = preferences_.warnings();
    ui_.abandoned_scene = ui_.recovery.find_abandoned();
    take_over(options, ui_);
    ui_.decoded_textures = decoding.take();
    follow_scene();
    if (options.report) options.report(ui_.warnings);
    show_centred(context_.window(), options.size, ui_.preferences, scale());
    SDL_GL_SetSwapInterval(1);
  }

  void run() {
    // ImGui takes a few frames to lay out what an event has changed.
    constexpr int kFramesAfterEvent = 4;
    // For drivers that do not wait for the display.
    constexpr auto kShortestFrame = std::chrono::milliseconds(4);
    bool was_working = false;
    int frames_owed = kFramesAfterEvent;
    Clock::time_point previous = Clock::now();
    const OrderlyEnd orderly_end;
    while (!ui_.quit && !OrderlyEnd::is_due()) {
      const bool minimised = SDL_GetWindowFlags(context_.window()) & SDL_WINDOW_MINIMIZED;
      if (minimised || (frames_owed == 0 && !is_lively() && !ImGui::IsAnyMouseDown())) {
        const bool shows_progress = minimised ? goes_on_out_of_sight() : was_working;
        wait_for_news(shows_progress);
        if (!shows_progress) previous = Clock::now();
      }
      // As it stands before the frame, so that one more is drawn once the work is over.
      was_working = is_working();
      reload_changed_models();
      const bool has_news = input_.read_events(ui_, picture_place_) || std::exchange(has_news_, false);
      frames_owed = has_news ? kFramesAfterEvent : std::max(frames_owed - 1, 0);
      const Clock::time_point now = Clock::now();
      draw_frame(std::chrono::duration<Seconds>(now - std::exchange(previous, now)).count());
      if (is_lively()) frames_owed = kFramesAfterEvent;
      has_news_ = has_news_ || (was_working && !is_working());
      was_working = was_working || is_working();
      if (Clock::now() - now < kShortestFrame) SDL_Delay(kShortestFrame.count());
    }
    keep_on_disk();
    // Nobody could be asked about unsaved work, so it is offered at the next start.
    if (ui_.quit || !ui_.document.lacks_changes(ui_.session)) ui_.recovery.retire();
  }

 private:
  float scale() const { return ui_.preferences.scale.value_or(display_scale_); }

  void keep_on_disk() {
    next_keep_ = Clock::now() + kKeepInterval;
    note_size(context_.window(), ui_.preferences);
    ui_.preferences.folder = ui_.browser.folder();
    preferences_.keep(ui_.preferences);
    if ((!ui_.greeting || ui_.document.lacks_changes(ui_.session)) && !ui_.session.project().models.empty())
      ui_.recovery.keep(ui_.session.snapshot(), ui_.document.original());
  }

  bool is_lively() const {
    return ui_.session.is_playing() || ui_.session.is_moving() || ui_.exporter.is_busy();
  }

  // An export does, and so does a dance that can be heard.
  bool goes_on_out_of_sight() const {
    return ui_.exporter.is_busy() || (ui_.session.is_playing() && ui_.session.project().sound.asset);
  }

  bool is_working() const {
    return ui_.session.is_recording() || ui_.compare_task.is_busy() || ui_.doctor_task.is_busy() ||
           ui_.bake_task.baking() || ui_.sound.is_busy() || ui_.loader.is_busy();
  }

  // Progress is shown, but not so often as to take the processor from the work.
  void wait_for_news(bool shows_progress) {
    constexpr int kProgressMilliseconds = 100;
    while (!SDL_WaitEventTimeout(nullptr, shows_progress ? kProgressMilliseconds : kWatchInterval.count())) {
      if (shows_progress || OrderlyEnd::is_due() || reload_changed_models()) return;
      if (Clock::now() >= next_keep_) keep_on_disk();
    }
  }

  // Returns whether there were any.
  bool reload_changed_models() {
    // The browser may hold a model entry to save, and a drag holds a pose.
    if (Clock::now() < next_watch_ || ui_.browser.is_open() || input_.left_drag()) return false;
    next_watch_ = Clock::now() + kWatchInterval;
    const std::vector<std::filesystem::path> paths = watch_.poll(ui_.session.project());
    if (!paths.empty()) ui_.errors.clear();
    for (const std::filesystem::path& path : paths) {
      try {
        ui_.document.reload_model(path, ui_.session);
      } catch (const Error& error) {
        ui_.errors.push_back(std::string(error.what()) + "; the model stays as it was");
      }
    }
    has_news_ = has_news_ || !paths.empty();
    return !paths.empty();
  }

  void draw_frame(Seconds elapsed) {
    using enum StageTimes::Stage;
    if (ui_.times) ui_.times->begin_frame();
    follow_language();
    if (Clock::now() >= next_keep_) keep_on_disk();
    if (!input_.left_drag()) follow_loader(ui_);
    follow_scene();
    gui_.begin_frame(scale(), input_.left_drag());
    draw_panels();
    follow_scene();
    if (!input_.left_drag()) ui_.session.end_scrub();
    if (!input_.left_drag() && !ImGui::IsAnyItemActive()) ui_.session.commit();
    follow_scene();
    ui_.compare_task.follow(ui_.session);
    end_stage(kPanels);
    ui_.sound.advance(ui_.session, elapsed, ui_.preferences.volume);
    if (ui_.sound.take_news_of_loss() && std::ranges::count(ui_.errors, ui_.sound.problem()) == 0)
      ui_.errors.push_back(ui_.sound.problem());
    follow_wakefulness();
    follow_cache();
    ui_.bench.follow(ui_.session, ui_.tests_ik());
    end_stage(kPose);
    draw_picture();
    end_stage(kPicture);
    draw_overlays(ui_, picture_place_, body_places_);
    gui_.end_frame(input_.composition());
    SDL_GL_SwapWindow(context_.window());
    end_stage(kDisplay);
    follow_full_screen();
    show_title();
  }

  void end_stage(StageTimes::Stage stage) {
    if (!ui_.times) return;
    glFinish();  // Otherwise the drawing would count towards whichever stage next waits for it.
    ui_.times->end(stage);
  }

  // Between frames, so that the font has the glyphs before any is drawn.
  void follow_language() {
    const Language wanted =
        Gui::has_japanese_font() ? ui_.preferences.language.value_or(system_language_) : Language::kEnglish;
    if (wanted == language()) return;
    set_language(wanted);
    if (wanted == Language::kJapanese) Gui::need_glyphs(japanese_catalogue());
    ui_.labels = label_project(ui_.session.project());
  }

  void follow_scene() {
    ui_.doctor_task.follow(ui_.session);
    if (std::exchange(scene_revision_, ui_.session.scene_revision()) == ui_.session.scene_revision()) return;
    was_recording_ = true;
    ui_.labels = label_project(ui_.session.project());
    ui_.warnings = ui_.session.scene().warnings();
    std::ranges::move(picture_.load(ui_.session.scene(), std::exchange(ui_.decoded_textures, {})),
                      std::back_inserter(ui_.warnings));
    if (!Gui::has_japanese_font()) {
      ui_.warnings.emplace_back(
          "no Japanese font was found; install one, such as VL Gothic, or set ODORI_FONT to a font file");
    }
  }

  void follow_cache() {
    if (!ui_.session.is_recording() && !std::exchange(was_recording_, false)) return;
    was_recording_ = ui_.session.is_recording();
    const Warnings known = std::exchange(ui_.swing_warnings, ui_.session.scene().swing_warnings());
    for (const std::string& warning : ui_.swing_warnings) {
      if (report_ && std::ranges::find(known, warning) == known.end()) report_({warning});
    }
  }

  // The panels take the edges, and the picture gets what is left.
  void draw_panels() {
    const glm::vec2 window = from_imgui(ImGui::GetIO().DisplaySize);
    Rect& picture = picture_place_;
    picture = {{0, 0}, window};
    if (!ui_.panels_hidden) {
      const float top = std::round(draw_menu_bar(ui_));
      follow_scene();  // A key, a drop or the menu may have changed what the side panel lists.
      ui_.bench.follow(ui_.session, ui_.tests_ik());
      const float bottom = std::round(timeline_height(ui_));
      const float side = std::round(std::min(em(20.5f), window.x / 2));
      picture = {{0, top}, {window.x - side, window.y - top - bottom}};
      draw_timeline(ui_, {{0, window.y - bottom}, {window.x, bottom}});
      draw_side_panel(ui_, {{picture.size.x, top}, {side, picture.size.y}});
    }
    picture.size = glm::max(picture.size, 1.0f);
    follow_scene();
    draw_notices(ui_, picture);
    draw_timing(ui_, picture);
    draw_help(ui_);
    draw_bake_dialog(ui_);
    ui_.exporter.draw(ui_);
    draw_readme_dialog(ui_);
    draw_lost_files_dialog(ui_);
    draw_unsaved_dialog(ui_);
    ui_.browser.draw();
    if (const auto path = std::exchange(ui_.picture_to_save, {})) save_picture(*path);
  }

  void save_picture(const std::filesystem::path& path) {
    try {
      picture_.save(path, ui_.session.project());
    } catch (const Error& error) {
      ui_.errors = {error.what()};
    }
  }

  void draw_picture() {
    const PixelRect place = gui_.grid().cover(picture_place_);
    picture_.show(ui_, place.corner, place.size);
  }

  // An export keeps the computer awake by itself, and lets the screen go dark.
  void follow_wakefulness() {
    const bool is_watched = ui_.session.is_playing();
    if (is_watched == awake_.has_value()) return;
    awake_ = is_watched ? std::optional(StayAwake(StayAwake::For::kWatching)) : std::nullopt;
    is_watched ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
  }

  void follow_full_screen() {
    if (std::exchange(full_screen_, ui_.full_screen) == ui_.full_screen) return;
    SDL_SetWindowFullscreen(context_.window(), full_screen_ ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  }

  // With the panels hidden, this is where the frame number can be read.
  void show_title() {
    Session& session = ui_.session;
    const auto title = std::back_inserter(title_);
    title_.clear();
    const char* mark = ui_.document.lacks_changes(session) ? "*" : "";
    if (!ui_.document.path().empty()) {
      fmt::format_to(title, "{}{} - ", file_label(ui_.document.path()), mark);
    } else if (session.selected_actor()) {
      fmt::format_to(title, "{}{} - ", ui_.labels.models[session.selection().entry].file, mark);
    } else {
      title_ = mark;
    }
    if (!session.is_playing() && session.scene().last_frame() > 0) {
      fmt::format_to(title, "{} - ", tr_format("paused at frame {:.0f}", session.frame()));
    }
    title_ += "odori";
    SDL_SetWindowTitle(context_.window(), title_.c_str());  // Which does nothing if it is the same.
  }

  GlContext context_ = GlContext::with_window();
  Gui gui_;
  ScenePicture picture_;
  PreferencesFile preferences_{own_preferences_folder()};
  UiState ui_;
  float display_scale_ = display_scale(context_.window());
  Language system_language_ = system_language();
  Input input_;
  ModelWatch watch_;
  std::optional<StayAwake> awake_;
  Clock::time_point next_watch_;
  Clock::time_point next_keep_ = Clock::now() + kKeepInterval;
  Rect picture_place_;
  std::vector<Transform> body_places_;
  std::string title_;
  uint64_t scene_revision_ = 0;
  bool has_news_ = false;  // Other than by an event.
  bool full_screen_ = false;
  bool was_recording_ = false;
  void (*report_)(const Warnings&) = nullptr;
};

}  // namespace

void run_window(Session& session, const WindowOptions& options) {
  // Meanwhile the graphics driver starts.
  Job<TexturesByModel> decoding([models = session.project().models](Progress& progress) {
    TexturesByModel textures;
    add_textures_of(models, textures, progress);
    return textures;
  });
  Window(session, options, decoding).run();
}

}  // namespace odori
