#include "player/animation/ik_settings_file.h"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/json/json_text.h"
#include "base/limits.h"
#include "base/translation.h"

namespace odori {
namespace {

// In the order of AxisOrder and ChainSwitch.
constexpr std::array<std::string_view, 7> kOrderWords{"mmd", "xyz", "xzy", "yxz", "yzx", "zxy", "zyx"};
constexpr std::array<std::string_view, 3> kStateWords{"keyed", "on", "off"};

// To a ten-thousandth, which hides the rounding of radians.
float degrees_of(float radians) {
  return std::round(std::clamp(radians / kDegree, -360.0f, 360.0f) * 1e4f) / 1e4f + 0.0f;
}

std::string degrees_of(const glm::vec3& radians) {
  return json_triple({degrees_of(radians.x), degrees_of(radians.y), degrees_of(radians.z)});
}

LinkSettings read_link(const JsonValue& entry, BoneNames& names) {
  LinkSettings link{names.find(entry.require("bone").text())};
  if (entry.find("min") || entry.find("max")) {
    const glm::vec3 lower = entry.require("min").vector(-360, 360);
    const glm::vec3 upper = entry.require("max").vector(-360, 360);
    if (glm::min(lower, upper) != lower) entry.require("min").fail(tr("is above \"max\""));
    link.limits = {lower * kDegree, upper * kDegree};
  }
  if (const auto order = entry.find("order")) link.order = static_cast<AxisOrder>(order->choice(kOrderWords));
  entry.read("alongBone", link.along_bone);
  return link;
}

void read_chain_values(const JsonValue& entry, BoneNames& names, ChainSettings& chain) {
  if (const auto effector = entry.find("effector")) chain.effector = names.find(effector->text());
  if (const auto iterations = entry.find("iterations"))
    chain.iterations = iterations->whole_number(0, kMostIkIterations);
  if (const auto step = entry.find("step")) chain.step_radians = step->number(0, 360) * kDegree;
  if (const auto state = entry.find("switch"))
    chain.state = static_cast<ChainSwitch>(state->choice(kStateWords));
  entry.read("blend", 0, 1, chain.blend);
  entry.read("softening", 0, kMostSoftening, chain.softening);
  if (const auto links = entry.find("links")) {
    chain.links.clear();
    for (const JsonValue& link : links->items()) chain.links.push_back(read_link(link, names));
    if (chain.links.size() > kMaxIkLinks) links->fail(tr_format("has more than {} items", kMaxIkLinks));
  }
}

// Returns false if it is about something that the model lacks. `is_listed` is by chain.
bool read_chain(const JsonValue& entry, BoneNames& names, std::vector<bool>& is_listed,
                SettingsText<IkSettings>& text) {
  std::vector<ChainSettings>& chains = text.settings.chains;
  size_t index = chains.size();
  if (const auto goal = entry.find("goal")) {
    const BoneIndex bone = names.find(goal->text());
    if (bone == kNone) return false;
    // A PMD goal may have several chains.
    for (index = 0; index < is_listed.size() && (chains[index].goal != bone || is_listed[index]);) ++index;
    if (index == is_listed.size()) {
      text.warnings.push_back(
          tr_format("the model has no further chain with the goal {}; set aside", names.quoted(bone)));
      return false;
    }
    is_listed[index] = true;
  } else {
    entry.require("effector");
    entry.require("links");
  }
  ChainSettings chain = index < chains.size() ? chains[index] : ChainSettings{};
  read_chain_values(entry, names, chain);
  if (chain.effector == kNone || std::ranges::count(chain.links, kNone, &LinkSettings::bone) > 0)
    return false;
  chains.resize(std::max(chains.size(), index + 1));
  chains[index] = chain;
  return true;
}

std::string link_entry(const LinkSettings& link, const BoneNames& names) {
  std::string text = R"({"bone": )" + names.quoted(link.bone);
  if (link.limits)
    text += fmt::format(R"(, "min": {}, "max": {})", degrees_of(link.limits->lower),
                        degrees_of(link.limits->upper));
  if (link.order != AxisOrder::kAsMmd)
    text += fmt::format(R"(, "order": "{}")", kOrderWords[static_cast<size_t>(link.order)]);
  return text + (link.along_bone ? R"(, "alongBone": true})" : "}");
}

std::string chain_entry(const ChainSettings& chain, const ChainSettings& usual, const BoneNames& names,
                        bool needs_links) {
  std::vector<std::string> members;
  const auto add = [&](bool differs, const char* key, const auto& value) {
    if (differs) members.push_back(fmt::format(R"("{}": {})", key, value));
  };
  if (!chain.is_added()) add(true, "goal", names.quoted(chain.goal));
  add(chain.effector != usual.effector, "effector", names.quoted(chain.effector));
  add(chain.iterations != usual.iterations, "iterations", chain.iterations);
  add(chain.step_radians != usual.step_radians, "step", degrees_of(chain.step_radians));
  add(chain.state != usual.state, "switch",
      json_string(std::string(kStateWords[static_cast<size_t>(chain.state)])));
  add(chain.blend != usual.blend, "blend", chain.blend);
  add(chain.softening != usual.softening, "softening", chain.softening);
  std::vector<std::string> links;
  links.reserve(chain.links.size());
  for (const LinkSettings& link : chain.links) links.push_back("\n      " + link_entry(link, names));
  add(needs_links || chain.is_added() || chain.links != usual.links, "links",
      fmt::format("[{}]", fmt::join(links, ",")));
  return fmt::format("{{{}}}", fmt::join(members, ", "));
}

}  // namespace

SettingsText<IkSettings> read_ik_settings(std::string_view bytes, const Model& model) {
  JsonText json(bytes);
  const JsonValue file = json.root();
  file.require("version").require_version_up_to(kIkSettingsVersion);
  SettingsText<IkSettings> text{ik_settings_of(model)};
  BoneNames names(model);
  std::vector<bool> is_listed(model.ik_chains.size());
  for (const JsonValue& entry : file.items_of("chains")) {
    if (!read_chain(entry, names, is_listed, text)) entry.set_aside();
  }
  uint64_t work = 0;  // At the least, as a chain's path may hold other bones than its links.
  for (const ChainSettings& chain : text.settings.chains)
    work += chain.iterations * chain.links.size() * chain.links.size();
  require_within(kChainLimit, text.settings.chains.size(), N_("chains"));
  require_within(kIkWorkLimit, work, N_("chains"));
  for (const JsonValue& entry : file.items_of("names")) {
    const JsonValue track = entry.require("track");
    const BoneIndex bone = names.find(entry.require("bone").text());
    if (bone == kNone) {
      entry.set_aside();
    } else {
      text.settings.names.emplace(track.text(), bone);
    }
  }
  std::ranges::move(json.unread_keys(), std::back_inserter(text.warnings));
  names.report_vanished(text.warnings);
  text.leftovers = file.take_leftovers();
  return text;
}

std::string write_ik_settings(const IkSettings& ik_settings, const Leftovers& leftovers, const Model& model) {
  const BoneNames names(model);
  std::vector<ChainSettings> usual = ik_settings_of(model).chains;
  usual.resize(ik_settings.chains.size());
  EntryLists lists;
  for (size_t index = 0; index < usual.size(); ++index) {
    const ChainSettings& chain = ik_settings.chains[index];
    const bool shares_its_goal = std::ranges::count(usual, chain.goal, &ChainSettings::goal) > 1;
    // An entry is also needed as the place for its leftovers.
    const auto place = std::to_array<JsonStep>(
        {{"chains"}, {"goal", chain.is_added() ? "" : names.quoted(chain.goal)}, {"links"}});
    if (chain != usual[index] || shares_its_goal || has_leftovers_under(leftovers, std::span(place).first(2)))
      lists["chains"].push_back(
          chain_entry(chain, usual[index], names, has_leftovers_under(leftovers, place)));
  }
  for (const auto& [track, bone] : ik_settings.names)
    lists["names"].push_back(
        fmt::format(R"({{"track": {}, "bone": {}}})", json_string(track), names.quoted(bone)));
  return write_settings("How odori solves this model's IK and binds its bones.",
                        {fmt::format(R"("version": {})", kIkSettingsVersion)}, lists, leftovers,
                        {"chains", "names"});
}

}  // namespace odori
