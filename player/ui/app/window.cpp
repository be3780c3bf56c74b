#include "player/ui/app/window.h"

#include <algorithm>
#include <chrono>

#include <SDL.h>
#include <fmt/format.h>

#include "base/files/user_folders.h"
#include "base/os/interruption.h"
#include "base/os/power.h"
#include "player/editor/camera_edits.h"
#include "player/editor/model_watch.h"
#include "player/ui/app/file_actions.h"
#include "player/ui/app/gui.h"
#include "player/ui/app/input.h"
#include "player/ui/app/menu_bar.h"
#include "player/ui/app/system_look.h"
#include "player/ui/app/taking_over.h"
#include "player/ui/app/window_place.h"
#include "player/ui/i18n/language.h"
#include "player/ui/tabs/tabs.h"
#include "player/ui/timeline/timeline.h"
#include "player/ui/viewport/notices.h"
#include "player/ui/viewport/output_frame.h"
#include "player/ui/viewport/scene_picture.h"
#include "player/ui/viewport/timing_overlay.h"
#include "player/ui/viewport/viewport.h"
#include "player/ui/widgets/widgets.h"

namespace odori {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kWatchInterval(400);

constexpr std::chrono::seconds kKeepInterval(2);
// ImGui takes a few frames to lay out what an event has changed.
constexpr int kFramesAfterEvent = 4;

struct Places {
  Rect picture;
  Rect timeline;
  Rect side_panel;
};

class Window {
 public:
  Window(Editor& editor, const WindowOptions& options, Job<TexturesByModel>& decoding)
      : gui_(context_),
        app_{.editor = editor,
             .preferences = preferences_.saved(),
             .files = {.recovery = Recovery(own_recovery_folder())}},
        report_(options.report) {
    app_.preferences.samples = options.samples.value_or(app_.preferences.samples);
    if (options.ui_scale) app_.preferences.scale = options.ui_scale;
    app_.messages.errors = preferences_.warnings();
    app_.files.abandoned_scene = app_.files.recovery.find_abandoned();
    take_over(options, app_);
    app_.files.decoded_textures = decoding.take();
    follow_scene();
    if (const char* path = SDL_getenv("ODORI_WIDGET_MAP")) widget_map_.emplace(path_from_text(path));
    if (options.report) options.report(app_.text.warnings);
    show_centred(context_.window(), options.size, app_.preferences, scale());
    SDL_GL_SetSwapInterval(1);
  }

  void run() {
    // For drivers that do not wait for the display.
    constexpr auto kShortestFrame = std::chrono::milliseconds(4);
    bool was_working = false;
    int frames_owed = kFramesAfterEvent;
    Clock::time_point previous = Clock::now();
    const OrderlyEnd orderly_end;
    while (!app_.window.quit && !OrderlyEnd::is_due()) {
      const bool minimised = SDL_GetWindowFlags(context_.window()) & SDL_WINDOW_MINIMIZED;
      if (minimised || (frames_owed == 0 && !is_lively() && !ImGui::IsAnyMouseDown())) {
        const bool shows_progress = minimised ? goes_on_out_of_sight() : was_working;
        wait_for_news(shows_progress);
        if (!shows_progress) previous = Clock::now();
      }
      // As it stands before the frame, so that one more is drawn once the work is over.
      was_working = is_working();
      reload_changed_models();
      const bool has_news = read_news();
      frames_owed = has_news ? kFramesAfterEvent : std::max(frames_owed - 1, 0);
      const Clock::time_point now = Clock::now();
      draw_frame(std::chrono::duration<Seconds>(now - std::exchange(previous, now)).count());
      if (is_lively() || picture_.is_behind()) frames_owed = kFramesAfterEvent;
      has_news_ = has_news_ || picture_.is_behind() || (was_working && !is_working());
      was_working = was_working || is_working();
      if (Clock::now() - now < kShortestFrame) SDL_Delay(kShortestFrame.count());
    }
    keep_on_disk();
    // Nobody could be asked about unsaved work, so it is offered at the next start.
    if (app_.window.quit || !app_.editor.has_unsaved_changes()) app_.files.recovery.retire();
  }

 private:
  float scale() const { return app_.preferences.scale.value_or(display_scale_); }

  // Returns whether anything has happened that the next frames must show.
  bool read_news() {
    const bool has_news =
        input_.read_events(app_, viewport_) || std::exchange(has_news_, false) || !app_.put_off.empty();
    quiet_frames_ = has_news ? 0 : std::min(quiet_frames_ + 1, kFramesAfterEvent);
    return has_news;
  }

  void keep_on_disk() {
    next_keep_ = Clock::now() + kKeepInterval;
    note_size(context_.window(), app_.preferences);
    app_.preferences.folder = app_.dialogs.browser.folder();
    preferences_.keep(app_.preferences);
    if ((!app_.files.shows_demo || app_.editor.has_unsaved_changes()) &&
        !app_.editor.project().models.empty())
      app_.files.recovery.keep(app_.editor.snapshot(), app_.editor.document().original());
  }

  bool is_lively() const {
    return app_.editor.transport.is_playing() || app_.editor.is_moving() || app_.dialogs.exporting.is_busy();
  }

  // Whether work goes on while the window is minimised: an export, or a dance with sound.
  bool goes_on_out_of_sight() const {
    return app_.dialogs.exporting.is_busy() ||
           (app_.editor.transport.is_playing() && app_.editor.project().sound.asset);
  }

  bool is_working() const {
    return app_.editor.scene().is_caching() || app_.studies.is_busy() || app_.dialogs.baking.is_busy() ||
           app_.dialogs.mending.is_busy() || app_.sound.is_busy() || app_.files.loader.is_busy() ||
           app_.files.lip_sync;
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
    if (Clock::now() < next_watch_ || app_.dialogs.browser.is_open() || input_.pointer().is_left_down)
      return false;
    next_watch_ = Clock::now() + kWatchInterval;
    const std::vector<std::filesystem::path> paths = watch_.poll(app_.editor.project());
    if (!paths.empty()) app_.messages.errors.clear();
    for (const std::filesystem::path& path : paths) {
      try {
        app_.editor.reload_model(path);
      } catch (const Error& error) {
        app_.messages.errors.push_back(tr_format("{}; the model stays as it was", error.what()));
      }
    }
    has_news_ = has_news_ || !paths.empty();
    return !paths.empty();
  }

  void draw_frame(Seconds elapsed) {
    using enum StageTimes::Stage;
    if (app_.window.shows_timing != times_.has_value())
      times_ = times_ ? std::nullopt : std::optional(StageTimes{});
    if (times_) times_->begin_frame();
    apply_changes();
    play(elapsed);
    end_stage(kPose);

    // From here on the project and its scene hold still, and the panels write to the editor's draft.
    gui_.begin_frame(scale(), input_.pointer());
    const Places places = lay_out();
    const PixelRect pixels = gui_.grid().cover(output_frame_in(places.picture, app_));
    app_.window.shown_size = pixels.size;
    if (const auto path = std::exchange(app_.window.picture_to_save, {})) save_picture(*path);
    picture_.show(app_, pixels.corner, pixels.size);
    end_stage(kPicture);
    draw_panels(places);
    end_stage(kPanels);
    gui_.end_frame(input_.composition());
    SDL_GL_SwapWindow(context_.window());
    end_stage(kDisplay);

    follow_full_screen();
    show_title();
    if (widget_map_) widget_map_->end_frame(input_.pointer().place, quiet_frames_ >= kFramesAfterEvent - 1);
  }

  // Takes in all that the keys, the panels and the background tasks have done since the last frame.
  void apply_changes() {
    Editor& editor = app_.editor;
    for (const auto& call : std::exchange(app_.put_off, {})) {
      editor.apply();
      call();
    }
    const bool is_dragging = input_.pointer().is_left_down;
    if (!is_dragging) {
      follow_loader(app_);
      editor.transport.end_scrub();
    }
    follow_lip_sync(app_);
    // Within the step of undo that asked for them.
    if (editor.wants_shots && app_.sound.has_heard(editor.edit())) {
      editor.apply();
      plan_auto_camera(editor, app_.sound.bars());
      app_.overlays.output_frame = true;
    }
    is_dragging || ImGui::IsAnyItemActive() || editor.wants_shots ? editor.apply() : editor.commit();
    follow_language();
    app_.studies.compare.follow(editor);
    app_.studies.tuning.follow(editor);
    app_.studies.doctor.follow(editor);
    app_.is_posing() ? app_.studies.clashes.follow(editor) : app_.studies.clashes.stop();
    follow_scene();

    app_.dialogs.exporting.follow();
    if (Clock::now() >= next_keep_) keep_on_disk();
  }

  void play(Seconds elapsed) {
    app_.sound.advance(app_.editor, elapsed, app_.preferences.volume);
    Warnings& errors = app_.messages.errors;
    if (app_.sound.take_news_of_loss() && std::ranges::count(errors, app_.sound.problem()) == 0)
      errors.push_back(app_.sound.problem());
    follow_wakefulness();
    follow_cache();
    app_.studies.ik.follow(app_.editor, app_.tests_ik());
    if (app_.shows(Tab::kSwing)) app_.studies.swing.follow(app_.editor);
  }

  void end_stage(StageTimes::Stage stage) {
    if (!times_) return;
    glFinish();  // Otherwise the drawing would count towards whichever stage next waits for it.
    times_->end(stage);
  }

  // Between frames, so that the font has the glyphs before any is drawn.
  void follow_language() {
    const Language wanted =
        Gui::has_japanese_font() ? app_.preferences.language.value_or(system_language_) : Language::kEnglish;
    if (std::exchange(language_, wanted) == wanted) return;
    if (wanted == Language::kJapanese) {
      for (const Translation& entry : japanese_catalogue()) Gui::need_glyphs(entry.translated);
    }
    if (wanted == language()) return;
    // The warnings and the findings are made again, in the new language.
    set_language(wanted);
    app_.editor.rebuild_scene();
    app_.studies.doctor.start_afresh();
  }

  void follow_scene() {
    if (std::exchange(scene_revision_, app_.editor.scene_revision()) == app_.editor.scene_revision()) return;
    was_caching_ = true;
    app_.text.labels = label_project(app_.editor.project());
    app_.text.warnings = app_.editor.scene().warnings();
    std::ranges::move(picture_.load(app_.editor.scene(), std::exchange(app_.files.decoded_textures, {})),
                      std::back_inserter(app_.text.warnings));
    if (!Gui::has_japanese_font()) {
      app_.text.warnings.emplace_back(
          tr("no Japanese font was found; install one, such as VL Gothic, or set ODORI_FONT to a font file"));
    }
  }

  void follow_cache() {
    if (!app_.editor.scene().is_caching() && !std::exchange(was_caching_, false)) return;
    was_caching_ = app_.editor.scene().is_caching();
    const Warnings known = std::exchange(app_.text.swing_warnings, app_.editor.scene().swing_warnings());
    for (const std::string& warning : app_.text.swing_warnings) {
      if (report_ && std::ranges::find(known, warning) == known.end()) report_({warning});
    }
  }

  // The panels take the edges, and the picture gets what is left. This draws the menu bar, to learn its
  // height.
  Places lay_out() {
    const glm::vec2 window = from_imgui(ImGui::GetIO().DisplaySize);
    if (app_.window.panels_hidden) return {.picture = {{0, 0}, glm::max(window, 1.0f)}};
    const float top = std::round(draw_menu_bar(app_));
    const float bottom = std::round(Timeline::height(app_));
    const float side = std::round(std::min(em(20.5f), window.x / 2));
    const glm::vec2 size = glm::max(window - glm::vec2(side, top + bottom), 1.0f);
    return {{{0, top}, size}, {{0, window.y - bottom}, {window.x, bottom}}, {{size.x, top}, {side, size.y}}};
  }

  // The side panel comes after those that show the chosen chain or part, as it may choose one that is only in
  // the draft so far.
  void draw_panels(const Places& places) {
    const Rect frame = output_frame_in(places.picture, app_);
    paint_around(frame, places.picture);
    viewport_.draw(app_, frame);
    if (!app_.window.panels_hidden) {
      timeline_.draw(app_, places.timeline);
      draw_side_panel(app_, places.side_panel);
    }
    notices_.draw(app_, places.picture);
    if (times_) draw_timing(*times_, app_.editor, places.picture);
    app_.dialogs.draw(app_);
    app_.reshaper.settle(app_.editor, ImGui::IsMouseDown(ImGuiMouseButton_Left) || ImGui::IsAnyItemActive());
  }

  void save_picture(const std::filesystem::path& path) {
    try {
      picture_.save(path, app_);
    } catch (const Error& error) {
      app_.messages.errors = {error.what()};
    }
  }

  // An export keeps the computer awake by itself, and lets the screen go dark.
  void follow_wakefulness() {
    const bool is_watched = app_.editor.transport.is_playing();
    if (is_watched == awake_.has_value()) return;
    awake_ = is_watched ? std::optional(StayAwake(StayAwake::For::kWatching)) : std::nullopt;
    is_watched ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
  }

  void follow_full_screen() {
    if (std::exchange(full_screen_, app_.window.full_screen) == app_.window.full_screen) return;
    SDL_SetWindowFullscreen(context_.window(), full_screen_ ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  }

  // With the panels hidden, this is where the frame number can be read.
  void show_title() {
    Editor& editor = app_.editor;
    const auto title = std::back_inserter(title_);
    title_.clear();
    const char* mark = app_.editor.has_unsaved_changes() ? "*" : "";
    if (!app_.editor.document().path().empty()) {
      fmt::format_to(title, "{}{} - ", file_label(app_.editor.document().path()), mark);
    } else if (editor.selected_actor()) {
      fmt::format_to(title, "{}{} - ", app_.text.labels.models[editor.selection.entry].file, mark);
    } else {
      title_ = mark;
    }
    if (!editor.transport.is_playing() && editor.scene().last_frame() > 0) {
      fmt::format_to(title, "{} - ", tr_format("paused at frame {:.0f}", editor.transport.frame()));
    }
    title_ += "odori";
    SDL_SetWindowTitle(context_.window(), title_.c_str());  // Which does nothing if it is the same.
  }

  GlContext context_ = GlContext::with_window();
  Gui gui_;
  ScenePicture picture_;
  PreferencesFile preferences_{own_preferences_folder()};
  App app_;
  float display_scale_ = display_scale(context_.window());
  std::optional<Language> language_;  // That the font has been given the glyphs of.
  Language system_language_ = system_language();
  Input input_;
  Viewport viewport_;
  Timeline timeline_;
  Notices notices_;
  std::optional<StageTimes> times_;  // While they are shown.
  std::optional<WidgetMap> widget_map_;
  int quiet_frames_ = 0;  // Since the last event.
  ModelWatch watch_;
  std::optional<StayAwake> awake_;
  Clock::time_point next_watch_;
  Clock::time_point next_keep_ = Clock::now() + kKeepInterval;
  std::string title_;
  uint64_t scene_revision_ = 0;
  bool has_news_ = false;  // Other than by an event.
  bool full_screen_ = false;
  bool was_caching_ = false;
  void (*report_)(const Warnings&) = nullptr;
};

}  // namespace

void run_window(Editor& editor, const WindowOptions& options) {
  // Meanwhile the graphics driver starts.
  Job<TexturesByModel> decoding([models = editor.project().models](Progress& progress) {
    TexturesByModel textures;
    add_textures_of(models, textures, progress);
    return textures;
  });
  Window(editor, options, decoding).run();
}

}  // namespace odori
