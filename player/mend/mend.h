// Makes a model that works in MMD: the doctor's cures and the user's settings, in a PMX of its own.
#pragma once

#include "player/doctor/doctor.h"

namespace odori {

struct MendPlan {
  std::map<Fault, bool> choices;  // Whether to cure each of these.
  bool cures_others = true;       // Those for which is_cured_unasked() holds.
  bool mends_swing = false;
  MotionPointer practice_dance;  // What the swing is judged on, if the model has no dance.
  int generations = 10;          // Of the search for its swing.
};

// Every error and warning, but for those about rigid bodies that an author made. A cure for a mere note might
// change a sound model's poses.
bool is_cured_unasked(const Finding& finding, bool may_change_bodies);

struct Change {
  std::string code;     // That of the doctor's finding, or else "convert", "settings", "reshape" or "swing".
  std::string subject;  // A bone or a part, or nothing.
  std::string what;
};

struct Mended {
  ModelAsset asset;  // Its path is still the original's.
  std::vector<Change> changes;
  Findings left;  // The errors and warnings that it still has.
  Warnings warnings;
};

// Throws an Error.
Mended mend_model(ModelEntry entry, const MendPlan& plan, Progress& progress);

// Writes the PMX, and beside it a folder of any textures that it would not find. The caller has checked the
// path with require_safe_output(). Returns what the user should be told. Throws an Error.
Warnings write_mended(ModelAsset asset, const std::filesystem::path& path);

// The parts of mend_model().

// Renames the bones of the name map, and gives the model these chains. Returns what it did.
std::vector<std::string> put_into_model(const IkSettings& ik_settings, Model& model, Warnings& warnings);
// Gives an imported model what MMD has in place of MToon, expressions and constraints.
void convert_for_mmd(Mended& mended);
void convert_materials(ModelAsset& asset, Warnings& warnings);
// Puts each bone from this one on, and any morph from that one on, into MMD's list of tracks.
void list_for_display(Model& model, BoneIndex first_bone, MorphIndex first_morph);
// Searches for the bodies and joints that show the fewest faults in the entry's dance, and gives them to
// `mended`.
void mend_bodies(const ModelEntry& entry, int generations, Mended& mended, Progress& progress);

}  // namespace odori
