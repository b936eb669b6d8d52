#pragma once

#include "formats/kinds/json_members.hpp"

namespace floodit::detail {

/// The rules that a board's object gives.
class JsonRules {
 public:
  explicit JsonRules(const Members& members);

  /// Whether `start` is a rule, and not a cell.
  [[nodiscard]] bool is_rule(const Literal& start) const;
  /// Requires that the board has its labels.
  void apply(Board& board, bool start_is_rule) const;

 private:
  bool free_ = false;
  bool best_start_ = false;
  bool starts_at_best_ = false;
  std::optional<Literal> goal_;
};

}  // namespace floodit::detail
