#include "formats/kinds/json_rules.hpp"

#include "formats/kinds/json_overflowing.hpp"
#include "formats/lay_out.hpp"
#include "formats/start.hpp"

namespace floodit::detail {
namespace {

bool flag_or(const std::optional<Literal>& value, const std::string& name, bool otherwise) {
  if (value && !as_flag(*value)) {
    throw InputError(value->line(), "expected true or false for " + name);
  }
  return value ? as_flag(*value) == true : otherwise;
}

}  // namespace

JsonRules::JsonRules(const Members& members)
    : free_(flag_or(members.free, "free", overflowing::is_level(members))),
      best_start_(flag_or(members.best_start, "bestStart", false)),
      starts_at_best_(members.start && members.start->text() == best_start_name),
      goal_(members.goal ? members.goal : members.target_color) {}

bool JsonRules::is_rule(const Literal& start) const {
  return starts_at_best_ || (free_ && start.text() == "any");
}

void JsonRules::apply(Board& board, bool start_is_rule) const {
  Rules rules{.free = free_, .best_start = best_start_ || (starts_at_best_ && start_is_rule)};
  if (goal_) {
    rules.goal = find_goal(board, as_scalar(*goal_, "a colour as the goal"));
  }
  board.set_rules(rules);
}

}  // namespace floodit::detail
