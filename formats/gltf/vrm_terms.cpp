#include <algorithm>

#include "base/text.h"
#include "formats/gltf/gltf_parts.h"

namespace odori {
namespace {

struct Term {
  const char* title;
  const char* key;
  const char* old_key;    // In VRM 0.x, which has its own spelling.
  const char* otherwise;  // What VRM 1.0 means by leaving it out.
};

constexpr auto kTerms = std::to_array<Term>({
    {N_("Version"), "version", "version", ""},
    {N_("Made by"), "authors", "author", ""},
    {N_("Copyright"), "copyrightInformation", "", ""},
    {N_("Contact"), "contactInformation", "contactInformation", ""},
    {N_("Based on"), "references", "reference", ""},
    {N_("Who may perform as it"), "avatarPermission", "allowedUserName", "onlyAuthor"},
    {N_("Commercial use"), "commercialUsage", "commercialUssageName", "personalNonProfit"},
    {N_("Violent scenes"), "allowExcessivelyViolentUsage", "violentUssageName", "disallow"},
    {N_("Sexual scenes"), "allowExcessivelySexualUsage", "sexualUssageName", "disallow"},
    {N_("Political or religious use"), "allowPoliticalOrReligiousUsage", "", "disallow"},
    {N_("Antisocial or hateful use"), "allowAntisocialOrHateUsage", "", "disallow"},
    {N_("Passing it on"), "allowRedistribution", "", "disallow"},
    {N_("Changing it"), "modification", "", "prohibited"},
    {N_("Credit"), "creditNotation", "", "required"},
    {N_("Licence"), "licenseUrl", "licenseName", ""},
    {N_("More terms"), "otherLicenseUrl", "otherLicenseUrl", ""},
    {N_("More terms"), "thirdPartyLicenses", "otherPermissionUrl", ""},
});

// The words that the two versions use, folded, and what they mean.
constexpr auto kTermWords = std::to_array<std::array<const char*, 2>>({
    {"allow", N_("allowed")},
    {"disallow", N_("not allowed")},
    {"prohibited", N_("not allowed")},
    {"onlyauthor", N_("only its author")},
    {"explicitlylicensedperson", N_("only those whom its author has licensed")},
    {"onlyseparatelylicensedperson", N_("only those whom its author has licensed")},
    {"everyone", N_("everyone")},
    {"personalnonprofit", N_("not allowed")},
    {"personalprofit", N_("allowed for individuals, but not for companies")},
    {"corporation", N_("allowed")},
    {"allowmodification", N_("allowed, but not passing the changed model on")},
    {"allowmodificationredistribution", N_("allowed")},
    {"required", N_("required")},
    {"unnecessary", N_("not required")},
    {"redistribution_prohibited", N_("it may not be passed on")},
});

std::string term_in_words(LenientJson value, std::string_view otherwise) {
  std::string text(value.flag() ? "allow" : trim(value.text(otherwise)));
  for (const LenientJson item : value.items()) text.append(text.empty() ? "" : ", ").append(item.text());
  const auto* known =
      std::ranges::find(kTermWords, fold_file_name(text), [](const auto& words) { return words[0]; });
  if (known != kTermWords.end()) return tr((*known)[1]);
  return text == "undefined" ? "" : text;
}

}  // namespace

void read_vrm_terms(const GltfFile& gltf, ImportedFile& file) {
  const bool is_old = static_cast<bool>(vrm0_of(gltf));
  const LenientJson meta = (is_old ? vrm0_of(gltf) : vrm1_of(gltf))["meta"];
  file.name = trim(meta[is_old ? "title" : "name"].text());
  if (file.name == "undefined") file.name.clear();
  file.terms = file.name.empty() ? "" : file.name + "\n\n";
  for (const Term& term : kTerms) {
    const std::string words =
        is_old ? term_in_words(meta[term.old_key], "") : term_in_words(meta[term.key], term.otherwise);
    if (!words.empty()) file.terms += fmt::format("{}: {}\n", tr(term.title), words);
  }
}

}  // namespace odori
