#pragma once

#include <floodit/grade.hpp>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace floodit::detail {

/// An answer as a line of JSON. Each call throws `std::invalid_argument` if the line is not that,
/// and `InputError` if it is, but is no answer to its board.
class JsonAnswer {
 public:
  explicit JsonAnswer(std::string_view line);

  /// Whether the line is meant as one. A colour's name may also begin with a brace.
  static bool is_meant(const Board& board, std::string_view line);

  /// The board that it says it is for.
  [[nodiscard]] std::optional<int> board_number() const { return claim("board"); }
  [[nodiscard]] Submission read(const Board& board) const;
  /// The option for a rule that it seems to have been found under, and that the board lacks.
  [[nodiscard]] std::optional<Phrase> missing_rule(const Board& board) const;

 private:
  [[nodiscard]] std::optional<int> claim(const std::string& key) const;
  [[nodiscard]] std::vector<Position> cells(const Board& board, std::size_t count) const;
  void add_claims(Submission& submission) const;

  /// Not a `Literal`, which forgives slips. Copying or printing a nested list would recurse.
  nlohmann::json object_;
};

}  // namespace floodit::detail
