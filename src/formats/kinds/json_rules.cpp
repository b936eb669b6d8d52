#include "formats/kinds/json_rules.hpp"

#include "board/color_name.hpp"
#include "formats/kinds/json_overflowing.hpp"
#include "formats/lay_out.hpp"
#include "formats/start.hpp"
#include "formats/text.hpp"

namespace floodit::detail {
namespace {

/// Other programs' files have prose under `rules`, which is passed over. `"rules": "free"` is not.
bool names_a_rule(const Literal& value) {
  const auto is_name = [](const Literal& word) {
    return word.is_object() || color_key(word.text()) == "free" || word.text().starts_with("goal");
  };
  for (auto item = value.first(); item; item = item->next()) {
    if (is_name(*item)) {
      return true;
    }
  }
  return is_name(value);
}

}  // namespace

JsonRules::JsonRules(const Members& members)
    : free_(overflowing::is_level(members)),
      best_start_(members.start && members.start->text() == best_start_name),
      goal_(members.target_color) {
  if (!members.rules) {
    return;
  }
  if (!members.rules->is_object() && names_a_rule(*members.rules)) {
    throw InputError(members.rules->line(),
                     R"(expected an object as the rules, such as {"free": true})");
  }
  std::optional<Literal> free;
  std::optional<Literal> goal;
  members.rules->for_each_member([&](std::string_view name, const Literal& value) {
    if (name != "free" && name != "goal") {
      throw InputError(value.line(), "this release does not know the rule " + in_quotes(name) +
                                         ": it knows free and goal");
    }
    std::optional<Literal>& rule = name == "free" ? free : goal;
    if (rule) {
      throw InputError(value.line(), "the rule " + in_quotes(name) + " is there twice");
    }
    rule = value.is_null() ? std::nullopt : std::optional(value);
  });
  if (free && !as_flag(*free)) {
    throw InputError(free->line(), "expected true or false for free");
  }
  free_ = free ? as_flag(*free) == true : free_;
  goal_ = goal ? goal : goal_;
}

bool JsonRules::is_rule(const Literal& start) const {
  return best_start_ || (free_ && start.text() == any_start_name);
}

void JsonRules::apply(Board& board, bool start_is_rule) const {
  Rules rules{.free = free_, .best_start = best_start_ && start_is_rule};
  if (goal_) {
    rules.goal = find_goal(board, as_scalar(*goal_, "a colour as the goal"));
  }
  board.set_rules(rules);
}

}  // namespace floodit::detail
