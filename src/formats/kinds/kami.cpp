// KAMI's levels: `<PuzzleData width="16" height="10" colours="DIGITS" gold="PAR">`. Only that
// tag's attributes count, so this needs no XML library.
#include <map>

#include "base/spelling.hpp"
#include "formats/detect/opening.hpp"
#include "formats/format.hpp"

namespace floodit::detail {
namespace {

/// What opens each level.
constexpr std::string_view kami_tag = "<PuzzleData";

class KamiParser final : public Parser {
 public:
  using Parser::Parser;

  std::optional<Puzzle> read(Lines& lines) override {
    const bool is_first = line_.number == 0;
    if (!pass_to_level(lines)) {
      if (is_first && line_.number > 0) {
        throw InputError(line_.number, "there is no " + std::string(kami_tag) + "> element");
      }
      return std::nullopt;
    }
    const std::size_t line = line_.number;
    const Attributes attributes = take_attributes(lines);
    const auto value_of = [&](const std::string& name) {
      const auto found = attributes.find(name);
      if (found == attributes.end()) {
        throw InputError(line, "the level has no attribute " + in_quotes(name));
      }
      return trim(found->second);
    };
    const Size size = read_size(value_of("height"), value_of("width"), line);
    Puzzle puzzle{.board = read_cells(value_of("colours"), size, line), .line = line};
    puzzle.board.set_rules({.free = true});
    if (attributes.contains("gold")) {
      puzzle.move_limit = to_int(value_of("gold"));
      if (!puzzle.move_limit) {
        throw unexpected_text(line, "a number as gold", value_of("gold"));
      }
    }
    return puzzle;
  }

 private:
  using Attributes = std::map<std::string, std::string>;

  [[nodiscard]] Board read_cells(std::string_view digits, Size size, std::size_t line) const {
    BoardBuilder builder(options);
    for (std::string_view run : split_words(digits)) {
      const std::string_view cells = take_run(run, "0123456789");
      if (!run.empty()) {
        throw unexpected_text(line, "digits as the colours", run);
      }
      for (const char& digit : cells) {
        builder.add({&digit, 1}, line);
      }
    }
    if (builder.cell_count() != size.cells()) {
      throw InputError(line, "expected " + counted(size.cells(), "digit") +
                                 " as the colours, found " + std::to_string(builder.cell_count()));
    }
    return builder.build(size.columns);
  }

  /// Whether there is more text, on this line or a later one.
  bool has_more(Lines& lines) {
    while (rest_.empty() && lines.peek() != nullptr) {
      line_ = lines.take();
      line_.text += ' ';
      rest_ = line_.text;
    }
    return !rest_.empty();
  }

  /// Whether the mark was found. `passed` gets what came before it.
  bool pass(Lines& lines, std::string_view mark, std::string* passed = nullptr) {
    for (; has_more(lines); rest_ = {}) {
      const std::size_t at = rest_.find(mark);
      if (passed != nullptr) {
        *passed += rest_.substr(0, at);
      }
      if (at != std::string_view::npos) {
        rest_.remove_prefix(at + mark.size());
        return true;
      }
    }
    return false;
  }

  bool pass_to_level(Lines& lines) {
    const std::string_view name = kami_tag.substr(1);
    while (pass(lines, "<")) {
      if (rest_.starts_with("!--")) {
        pass(lines, "-->");
      } else if (rest_.starts_with(name) &&
                 rest_.substr(name.size(), 1).find_first_of(" \t/>") == 0) {
        rest_.remove_prefix(name.size());
        return true;
      }
    }
    return false;
  }

  /// The next character that is no blank, which it does not take.
  char peek_in_tag(Lines& lines) {
    while (has_more(lines)) {
      take_run(rest_, " \t");
      if (!rest_.empty()) {
        return rest_[0];
      }
    }
    throw InputError(line_.number, "the level's tag is never closed");
  }

  Attributes take_attributes(Lines& lines) {
    constexpr std::size_t most_attributes = 256;
    Attributes attributes;
    for (char next = 0; (next = peek_in_tag(lines)) != '>' && next != '/';) {
      const std::string name(rest_.substr(0, rest_.find_first_of(" \t=<>")));
      rest_.remove_prefix(name.size());
      const bool is_assigned = peek_in_tag(lines) == '=';
      rest_.remove_prefix(is_assigned ? 1 : 0);
      const char quote = peek_in_tag(lines);
      if (!is_assigned || (quote != '"' && quote != '\'')) {
        throw unexpected_text(line_.number, "NAME=\"VALUE\" or > in the level's tag",
                              trim(name + std::string(rest_.substr(0, 40))));
      }
      rest_.remove_prefix(1);
      const auto [attribute, is_new] = attributes.try_emplace(name);
      if (!is_new || attributes.size() > most_attributes) {
        throw InputError(line_.number, is_new ? "the level has too many attributes"
                                              : "the level has " + in_quotes(name) + " twice");
      }
      pass(lines, {&quote, 1}, &attribute->second);
    }
    return attributes;
  }

  Line line_;
  /// What is left of that line.
  std::string_view rest_;
};

/// Markup with a level near its top.
Claim claim_kami(Opening& opening) {
  constexpr std::size_t most_lines = 64;
  for (std::size_t line = 0; opening.text(0).starts_with('<') && line < most_lines; ++line) {
    if (has_part(opening.whole(line), kami_tag)) {
      return {impossible};
    }
  }
  return {};
}

}  // namespace

const Format kami_format{
    .name = "kami",
    .make = make_parser<KamiParser>,
    .announces = [](std::string_view text) { return text.starts_with(kami_tag); },
    .claims = claim_kami};

}  // namespace floodit::detail
