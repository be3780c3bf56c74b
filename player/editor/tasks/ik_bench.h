#pragma once

#include <bitset>

#include "player/analysis/chain_study.h"
#include "player/editor/editor.h"

namespace odori {

// The chain that the user is looking at, and its study.
class IkBench {
 public:
  // Keeps `chain` in range, and on the chain of a bone that is newly selected. Pauses the solve while it
  // `is_shown`.
  void follow(Editor& editor, bool is_shown);

  // Null if there is no chain, or it is not shown.
  const ChainStudy* study() const { return study_ ? &*study_ : nullptr; }

  int32_t chain = kNone;
  std::optional<int32_t> turns;  // How many links have been turned, while the user steps through a solve.
  std::bitset<kIkSolverTitles.size()> ghosts;

 private:
  std::shared_ptr<const PreparedModel> prepared_;
  BoneIndex bone_ = kNone;
  std::optional<ChainStudy> study_;
  std::tuple<uint64_t, int32_t, IkSettingsPointer>
      studied_;  // The pose's revision, the chain and its settings.
};

}  // namespace odori
