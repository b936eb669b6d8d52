// The number of boards, then for each its side and that many strings of digits, as on Kattis.
#include <utility>

#include "formats/detect/opening.hpp"
#include "formats/format.hpp"

namespace floodit::detail {
namespace {

class CountedParser final : public Parser {
 public:
  using Parser::Parser;

  std::optional<Puzzle> read(Lines& lines) override {
    if (!left_) {
      left_ = 0;
      left_ = to_number(take_number(lines, "the number of boards").text).value_or(0);
    }
    if (left_ == 0U) {
      if (std::exchange(ended_, true) || lines.peek_filled() == nullptr) {
        return std::nullopt;
      }
      throw InputError(lines.peek()->number, "there are more boards than the first line says");
    }
    left_ = lines.peek_filled() == nullptr ? 0 : left_.value_or(1) - 1;
    const Line side = take_number(lines, "another board's side");
    const Size size = read_size(side.text, side.text, side.number);
    BoardBuilder builder(options);
    for (rows_left_ = size.rows; rows_left_ > 0;) {
      if (lines.peek_filled() == nullptr) {
        throw ends_early(lines.last_number(), size.rows - rows_left_, size.rows, "row");
      }
      const Line line = lines.take();
      --rows_left_;
      const Tokens words = split_fields(line.text);
      builder.add_row(words.size() == 1 ? split_cells(words[0]) : words, size.columns, line.number);
    }
    return Puzzle{.board = builder.build(size.columns), .line = side.number};
  }

  void recover(Lines& lines) override {
    for (; rows_left_ > 0 && lines.peek_filled() != nullptr; --rows_left_) {
      lines.take();
    }
  }

 private:
  static Line take_number(Lines& lines, const std::string& what) {
    if (lines.peek_filled() == nullptr) {
      throw InputError(lines.last_number(), "expected " + what + ", but the input ends");
    }
    const Line line = lines.take();
    const Tokens words = split_fields(line.text);
    if (words.size() != 1 || !all_numbers(words)) {
      throw unexpected_text(line.number, what, trim(line.text));
    }
    return {line.number, std::string(words[0])};
  }

  std::optional<std::uint64_t> left_;
  std::size_t rows_left_ = 0;
  bool ended_ = false;
};

Claim claim_counted(Opening& opening) {
  if (opening.numbers(0, 1).empty() || opening.numbers(1, 1).empty() || opening.words(2).empty()) {
    return {};
  }
  const auto length = [&](std::size_t index) { return opening.words(index)[0].size(); };
  // With a leading zero the second line is a row, and the first its size.
  return Claim::sure_if(opening.numbers(1, 1)[0] == length(2) &&
                        !opening.words(1)[0].starts_with('0') &&
                        (length(2) != length(1) || length(2) != length(0)));
}

std::string write_counted(const Spelled& spelled) {
  return std::to_string(spelled.board.rows()) + "\n" + spelled.rows("");
}

}  // namespace

const Format counted_format{.name = "counted",
                            .make = make_parser<CountedParser>,
                            .write = write_counted,
                            .can_spell = is_digit_name,
                            .alphabet = "1234567890",
                            .claims = claim_counted};

}  // namespace floodit::detail
