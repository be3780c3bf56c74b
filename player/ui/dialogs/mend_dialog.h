#pragma once

#include "player/mend/mend.h"
#include "player/ui/dialogs/work_dialog.h"

namespace odori {

// Shows the author's terms, asks what to mend in the selected model, and then lists what was changed.
class MendDialog : public WorkDialog {
 public:
  void show(const App& app);
  void close();
  bool is_busy() const { return job_.has_value(); }
  void draw(App& app);

 private:
  struct Outcome {
    std::vector<std::string> changes;
    Warnings warnings;
  };

  void start(const Project& project, const std::filesystem::path& path);
  void draw_choices();
  void draw_outcome() const;

  ModelEntry entry_;
  std::map<Fault, bool> cures_;  // Whether each that the model could have is wanted.
  bool mends_swing_ = false;
  std::optional<Job<Outcome>> job_;
  std::optional<Outcome> outcome_;
  std::string problem_;
};

}  // namespace odori
