// The two online judges' formats: a size, then rows of words; repeated; a size of zero ends it.
#include <utility>

#include "base/spelling.hpp"
#include "formats/detect/opening.hpp"
#include "formats/format.hpp"

namespace floodit::detail {
namespace {

struct Dialect {
  /// 2 for `W H`, 1 for `N`.
  std::size_t size_words;
  std::string_view size_text;
  bool (*is_cell)(std::string_view);
  std::string_view cell_text;
};

class JudgeParser final : public Parser {
 public:
  JudgeParser(const ReadOptions& given, const Dialect* dialect)
      : Parser(given), dialect_(*dialect) {}

  std::optional<Puzzle> read(Lines& lines) override {
    if (!ended_ && lines.peek_filled() != nullptr && is_terminator(*lines.peek())) {
      end(lines);
    }
    if (!unread_.empty()) {
      throw InputError(lines.last_taken(), std::exchange(unread_, {}));
    }
    if (ended_ || lines.peek() == nullptr) {
      return std::nullopt;
    }
    const Line first = lines.take();
    const Tokens words = split_fields(first.text);
    if (!is_size(words)) {
      throw unexpected_text(first.number, dialect_.size_text, trim(first.text));
    }
    Puzzle puzzle{.board = read_rows(lines, read_size(words.back(), words.front(), first.number)),
                  .line = first.number};
    // A program may be waiting for this answer before it sends more, so this never waits.
    if (const Line* next = lines.peek_arrived(); next != nullptr && is_terminator(*next)) {
      end(lines);
    }
    if (options.guess && !unread_.empty()) {
      puzzle.remarks.push_back(says(std::exchange(unread_, {})));
    }
    return puzzle;
  }

  [[nodiscard]] bool lacked_terminator() const override { return !ended_; }

  void recover(Lines& lines) override {
    while (!ended_ && lines.peek() != nullptr && !is_size(split_fields(lines.peek()->text))) {
      lines.take();
    }
  }

 private:
  [[nodiscard]] bool is_size(const Tokens& words) const {
    return words.size() == dialect_.size_words && all_numbers(words);
  }

  [[nodiscard]] bool is_terminator(const Line& line) const {
    const Tokens words = split_fields(line.text);
    return is_size(words) && to_number(words.front()) == 0U && to_number(words.back()) == 0U;
  }

  void end(Lines& lines) {
    ended_ = true;
    const std::size_t line = lines.take().number;
    if (lines.peek_arrived() != nullptr || lines.has_error()) {
      unread_ = "the zero on line " + std::to_string(line) +
                " ends a judge's file, and what follows it was not read";
    }
  }

  Board read_rows(Lines& lines, Size size) const {
    BoardBuilder builder(options.wall, options.match_case.value_or(false));
    for (std::size_t row = 0; row < size.rows; ++row) {
      const Line* line = lines.peek_filled();
      if (line == nullptr) {
        throw ends_early(lines.last_number(), row, size.rows, "row");
      }
      const Tokens cells = split_fields(line->text);
      if ((cells.size() != size.columns || !dialect_.is_cell(cells.front())) && is_size(cells)) {
        throw ends_early(line->number, row, size.rows, "row");
      }
      for (const std::string_view cell : cells) {
        if (!dialect_.is_cell(cell)) {
          throw unexpected_text(line->number, dialect_.cell_text, cell);
        }
      }
      builder.add_row(cells, size.columns, line->number);
      lines.take();
    }
    return builder.build(size.columns);
  }

  Dialect dialect_;
  bool ended_ = false;
  /// Still to be said, if anything follows the terminator.
  std::string unread_;
};

bool is_rgb(std::string_view cell) {
  const int letter = cell.size() == 1 ? cell[0] | ('a' - 'A') : 0;
  return letter == 'r' || letter == 'g' || letter == 'b';
}

constexpr Dialect aoj_dialect{2, "a width and a height", is_rgb, "R, G or B"};
constexpr Dialect poj_dialect{1, "the board's side", is_number, "a colour's number"};

/// Unless it is a size above one whole grid that the judge's rules do not fit.
Claim claim_aoj(Opening& opening) {
  const auto size = opening.numbers(0, 2);
  if (size.empty() || opening.words(1).empty() || !is_rgb(opening.words(1)[0])) {
    return {};
  }
  const std::size_t width = opening.words(1).size();
  const std::uint64_t rows = size[width == size[0] ? 1 : 0];
  bool fits = width == size[0];
  for (std::size_t row = 1; row <= rows; ++row) {
    const Tokens cells = opening.words(row);
    if (cells.size() != width || (width != size[0] && width != size[1])) {
      return {impossible};
    }
    fits = fits && all_of(cells, is_rgb);
  }
  return Claim::sure_if(fits || !opening.ends_block(static_cast<std::size_t>(rows)));
}

Claim claim_poj(Opening& opening) {
  constexpr std::uint64_t longest_with_a_slip = 99;
  const auto side = opening.numbers(0, 1);
  const Tokens row = side.empty() ? Tokens() : opening.words(1);
  if (row.size() == 1) {
    return Claim::sure_if(side[0] == 1 && opening.words(3).size() > 1);
  }
  return Claim::sure_if(!row.empty() && all_numbers(row) &&
                        (side[0] == row.size() || side[0] <= longest_with_a_slip));
}

std::string write_aoj(const Spelled& spelled) {
  return std::to_string(spelled.board.columns()) + " " + std::to_string(spelled.board.rows()) +
         "\n" + spelled.rows(" ");
}

std::string write_poj(const Spelled& spelled) {
  return std::to_string(spelled.board.rows()) + "\n" + spelled.rows(" ");
}

bool is_aoj_name(std::string_view name) { return name == "R" || name == "G" || name == "B"; }
bool is_poj_name(std::string_view name) { return is_digit_name(name) && name[0] <= '5'; }

}  // namespace

const Format aoj_format{.name = "aoj",
                        .make = make_parser<JudgeParser, &aoj_dialect>,
                        .write = write_aoj,
                        .holds = oblongs,
                        .can_spell = is_aoj_name,
                        .alphabet = "RGB",
                        .after_boards = "0 0\n",
                        .claims = claim_aoj};
const Format poj_format{.name = "poj",
                        .make = make_parser<JudgeParser, &poj_dialect>,
                        .write = write_poj,
                        .can_spell = is_poj_name,
                        .alphabet = "012345",
                        .after_boards = "0\n",
                        .claims = claim_poj};

}  // namespace floodit::detail
