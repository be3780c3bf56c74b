// Translations as data. translations/README.md describes the format.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace odori {

// Text with holes in it, written as for fmt: {}, {1} or {1:spec}.
struct Pattern {
  struct Hole {
    size_t index = 0;
    std::string spec;
  };

  explicit Pattern(std::string_view source);

  std::string text;
  std::vector<Hole> holes;
  std::vector<std::string> runs;  // Before, between and after the holes.
};

class Catalogue {
 public:
  struct Entry {
    Pattern english;
    Pattern translation;
  };
  using Sections = std::map<std::string, std::vector<Entry>, std::less<>>;

  // Throws an Error that quotes the first bad line.
  explicit Catalogue(std::string_view text);

  const Sections& sections() const { return sections_; }

  // By the first entry of the section that fits the whole of `message` and changes it. With none, `message`.
  std::string translate(std::string_view message, std::string_view section, int depth = 0) const;

 private:
  Sections sections_;
};

}  // namespace odori
