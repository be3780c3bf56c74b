#include "formats/x/x_tokens.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/problems.h"
#include "base/text.h"
#include "base/translation.h"
#include "formats/x/mszip.h"

namespace odori {
namespace {

constexpr size_t kXHeaderBytes = 16;

class XTreeBuilder {
 public:
  void word(std::string text) {
    if (words_.size() < 2) words_.push_back(std::move(text));
  }
  void number(double value) {
    // After a block's kind, it is the name.
    words_.empty() ? open_.back().numbers.push_back(value) : word(fmt::format("{}", value));
  }
  void string(std::string text) {
    require_within(kXBlockLimit, ++items_, N_("blocks"));
    open_.back().strings.push_back(std::move(text));
  }

  void open() {
    require_within(kXDepthLimit, open_.size(), N_("blocks"));
    require_within(kXBlockLimit, ++items_, N_("blocks"));
    words_.resize(2);
    open_.push_back({fold_file_name(words_[0]), words_[1]});
    words_.clear();
  }

  void close() {
    if (open_.size() > 1) {
      XBlock block = std::move(open_.back());
      open_.pop_back();
      if (block.kind.empty() && !words_.empty()) block.name = words_[0];
      open_.back().children.push_back(std::move(block));
    }
    words_.clear();
  }

  XBlock finish(Warnings& warnings) {
    if (open_.size() > 1)
      throw Error(tr_format("{}: the file ends inside this block", printable(open_.back().kind)));
    if (!words_.empty()) warnings.emplace_back(tr("blocks: the file ends before its last block begins"));
    return std::move(open_.back());
  }

 private:
  std::vector<XBlock> open_{1};
  std::vector<std::string> words_;  // Since the last brace.
  uint64_t items_ = 0;
};

// An exporter in a European locale writes "0,500000;", which would read as two numbers.
void reject_decimal_commas(std::string_view text) {
  for (size_t at = text.find(",000000;"); at != std::string_view::npos; at = text.find(",000000;", at + 1)) {
    if (at > 0 && text[at - 1] >= '0' && text[at - 1] <= '9')
      throw Error(
          tr("numbers: they have decimal commas, but .x needs points; export it again in an English locale"));
  }
}

void scan_text(std::string_view text, XTreeBuilder& tree) {
  reject_decimal_commas(text);
  const auto take_until = [&](size_t end) {
    const std::string_view taken = text.substr(0, end);
    text.remove_prefix(taken.size());
    return taken;
  };
  while (!text.empty()) {
    if (text.starts_with('#') || text.starts_with("//")) {
      take_until(text.find_first_of("\r\n"));
    } else if (text.starts_with('<')) {
      take_until(text.find('>'));
      take_until(1);
    } else if (text.starts_with('"')) {
      take_until(1);
      tree.string(std::string(take_until(text.find('"'))));
      take_until(1);
    } else if (const std::string_view word = take_until(text.find_first_of(" \t\r\n,;{}\"<"));
               !word.empty()) {
      // Old C libraries print what is no number as "1.#QNAN0" or "-1.#IND00".
      const std::optional<double> number =
          word.find(".#") == std::string_view::npos ? parse_number(word) : 0.0;
      number ? tree.number(*number) : tree.word(std::string(word));
    } else if (const char mark = take_until(1).front(); mark == '{' || mark == '}') {
      mark == '{' ? tree.open() : tree.close();
    }
  }
}

void scan_binary(ByteReader& in, bool has_doubles, XTreeBuilder& tree) {
  enum Token : uint8_t {
    kName = 1,
    kString = 2,
    kInteger = 3,
    kGuid = 5,
    kIntegers = 6,
    kFloats = 7,
    kOpen = 10,
    kClose = 11,
    kTemplate = 31
  };
  const auto read_text = [&] { return decode_text_file(as_text(in.take(in.read_count<uint32_t>(1)))); };
  while (in.bytes_left() >= sizeof(uint16_t)) {
    switch (in.read<uint16_t>()) {
      case kName: tree.word(read_text()); break;
      case kString: tree.string(read_text()); break;
      case kInteger: tree.number(in.read<uint32_t>()); break;
      case kGuid: in.take(16); break;
      case kIntegers:
        for (size_t left = in.read_count<uint32_t>(4); left > 0; --left) tree.number(in.read<uint32_t>());
        break;
      case kFloats:
        for (size_t left = in.read_count<uint32_t>(4); left > 0; --left)
          tree.number(has_doubles ? in.read<double>() : static_cast<double>(in.read<float>()));
        break;
      case kOpen: tree.open(); break;
      case kClose: tree.close(); break;
      case kTemplate: tree.word("template"); break;
      default: break;  // Punctuation, and the names of types.
    }
  }
}

}  // namespace

XBlock parse_x(ByteView bytes, Warnings& warnings) {
  require_within(kXFileLimit, mebibytes(bytes.size()));
  ByteReader in(bytes);
  // A text editor may have put a byte order mark before the header.
  const std::string_view header =
      as_text(bytes).starts_with("xof ") ? as_text(in.take(kXHeaderBytes)) : "xof 0302txt 0064";
  const std::string_view encoding = header.substr(8, 4);
  const Bytes unpacked = encoding.ends_with("zip") ? unpack_mszip(in) : Bytes{};
  XTreeBuilder tree;
  if (encoding == "tzip") {
    scan_text(decode_text_file(as_text(unpacked)), tree);
  } else if (encoding.starts_with("txt")) {
    const std::string text = decode_text_file(as_text(bytes));
    scan_text(std::string_view(text).substr(std::min(text.find("xof ") + kXHeaderBytes, text.size())), tree);
  } else if (encoding == "bzip" || encoding.starts_with("bin")) {
    if (encoding == "bzip") in = ByteReader(unpacked);
    in.begin_section(N_("blocks"));
    scan_binary(in, header.ends_with("0064"), tree);
  } else {
    throw Error(tr("header: this .x file is neither text nor binary"));
  }
  return tree.finish(warnings);
}

}  // namespace odori
