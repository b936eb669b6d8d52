#include "formats/kinds/json_members.hpp"

#include <algorithm>
#include <array>

#include "base/remark.hpp"
#include "formats/kinds/json_keys.hpp"
#include "formats/text.hpp"

namespace floodit::detail {
namespace {

bool is_flag(const Literal& value) { return as_flag(value).has_value(); }
bool is_single(const Literal& value) { return value.is_scalar() && !is_flag(value); }
bool is_name(const Literal& value) {
  return is_single(value) && split_words(value.text()).size() < 3;
}
bool is_several(const Literal& value) { return value.is_list(); }
bool is_joins(const Literal& value) {
  return value.is_list() && !(value.first() && value.first()->is_scalar());
}

struct Key {
  /// In lower case, with their words run together.
  std::string_view names;
  std::optional<Literal> Members::*member;
  /// A key with another value is not this one, unless it has a `strict_keys` name.
  bool (*suits)(const Literal&);
  bool changes_answer = true;
};

constexpr auto known_keys = std::to_array<Key>({
    {"grid", &Members::grid, is_several},
    {"board", &Members::board, is_several},
    {"nodes", &Members::nodes, is_several},
    {"colors", &Members::colors, is_several, false},
    {"edges links", &Members::edges, is_joins},
    {"directed", &Members::directed, is_flag},
    {"start", &Members::start, is_place},
    {"neighbors", &Members::neighbors, is_single},
    {"wrap", &Members::wrap, is_flag},
    {"wall", &Members::wall, is_single},
    {"free", &Members::free, is_flag},
    {"beststart", &Members::best_start, is_flag},
    {"goal goalcolor", &Members::goal, is_name},
    {"targetcolor", &Members::target_color, is_single},
    {"played", &Members::played, is_several},
    {"playedcells", &Members::played_cells, is_several},
    {"limit movelimit moveslimit maxmoves allowedmoves movesallowed", &Members::limit, is_count},
    {"maxsteps", &Members::max_steps, is_count},
    {"turns", &Members::turns, is_count, false},
    {"par", &Members::par, is_count, false},
    {"palette", &Members::palette, is_several, false},
    {"fills", &Members::fills, is_several, false},
});

/// At the top of a board's object, a wrong value under one of these is an error.
constexpr std::string_view strict_keys =
    "grid directed start neighbors wrap wall played played_cells limit par targetColor maxSteps";
/// Beside `optimal`, these are one of floodit's answers or ratings.
constexpr std::string_view result_keys =
    "length lower_bound optimal greedy difficulty seed number moves cells best choices";
/// The members of such an object count as the board's own.
constexpr std::string_view holder_keys =
    "board config configuration data game graph level leveldata options params parameters puzzle "
    "rules settings";

Remark doubt_about(const std::string& key, const StatedRule& rule) {
  const std::string name(rule.name);
  const std::string option(rule.option);
  if (!option.empty() && !rule.value.empty()) {
    return question(key, {{"a note", "guess", "true"}, {name, option, rule.value}});
  }
  Remark doubt = says(key + " is not read, but seems to give " + name);
  if (!option.empty()) {
    doubt.insert(doubt.end(), {{": use "}, advice(option)});
  }
  return doubt;
}

class MemberReader {
 public:
  /// Where an object is. A key `elsewhere` is never applied, as it may be about something else.
  enum Place { top, rules, holder, elsewhere };

  MemberReader(Members& members, const ReadOptions& options)
      : members_(members), options_(options) {}

  // NOLINTNEXTLINE(misc-no-recursion): no deeper than a literal.
  void read(const Literal& object, Place place) {
    const bool is_result = object.find("optimal").has_value();
    // NOLINTNEXTLINE(misc-no-recursion)
    object.for_each_member([&](std::string_view name, const Literal& value) {
      if (!value.is_null() && !(is_result && is_one_of(name, result_keys))) {
        read_member(name, value, place);
      }
    });
  }

  void add_doubts(std::vector<Remark>& doubts) const {
    for (const auto& [key, rule] : stated_) {
      if (!is_settled(rule)) {
        doubts.push_back(doubt_about("the key " + in_quotes(key), rule));
      }
    }
    doubts.insert(doubts.end(), repeated_.begin(), repeated_.end());
  }

 private:
  // NOLINTNEXTLINE(misc-no-recursion): no deeper than a literal.
  void read_member(std::string_view name, const Literal& value, Place place) {
    const std::string words = key_in_words(name);
    std::string joined = words;
    std::erase(joined, ' ');
    const bool is_strict = place == rules || (place == top && is_one_of(name, strict_keys));
    const auto* key = std::find_if(known_keys.begin(), known_keys.end(), [&](const Key& each) {
      return is_one_of(joined, each.names) && (is_strict || each.suits(value));
    });
    if (key != known_keys.end() && place != elsewhere) {
      keep(*key, name, value);
    } else if (place == rules) {
      throw InputError(value.line(), "this release does not know the rule " + in_quotes(name));
    } else if (value.is_object() && place != elsewhere && is_one_of(joined, holder_keys)) {
      read(value, joined == "rules" ? rules : holder);
    } else if (!is_note(words) && stated_.size() < most_doubts) {
      for (StatedRule& rule : rules_stated(words, value)) {
        stated_.emplace_back(name, std::move(rule));
      }
      read(value, elsewhere);
      for (auto item = value.is_list() ? value.first() : std::nullopt; item; item = item->next()) {
        read(*item, elsewhere);
      }
    }
  }

  void keep(const Key& key, std::string_view name, const Literal& value) {
    std::optional<Literal>& member = members_.*key.member;
    if (!member) {
      member = value;
    } else if (key.changes_answer && repeated_.empty() &&
               (!value.is_scalar() || value.text() != member->text())) {
      repeated_.push_back(
          says("the key " + in_quotes(name) + " is there twice, and only the first is read"));
    }
  }

  /// By an option, or by a key that was applied.
  [[nodiscard]] bool is_settled(const StatedRule& rule) const {
    const auto agrees = [&](const std::optional<Literal>& member) {
      return member && key_in_words(member->text()) == key_in_words(rule.value);
    };
    const auto settled = std::to_array<std::pair<std::string_view, bool>>({
        {"free", options_.free || agrees(members_.free) || members_.target_color},
        {"neighbors", options_.neighbors || agrees(members_.neighbors)},
        {"wrap", options_.wrap || agrees(members_.wrap)},
        {"start", !options_.start.empty() || options_.free == true},
        {"goal", !options_.goal.empty() || agrees(members_.goal)},
        {"wall", options_.wall != ReadOptions().wall || agrees(members_.wall)},
    });
    return std::find(settled.begin(), settled.end(), std::pair(rule.option, true)) != settled.end();
  }

  static constexpr std::size_t most_doubts = 256;
  Members& members_;
  const ReadOptions& options_;
  std::vector<std::pair<std::string_view, StatedRule>> stated_;
  std::vector<Remark> repeated_;
};

}  // namespace

Members::Members(const Literal& value, const ReadOptions& options, std::vector<Remark>& doubts) {
  MemberReader reader(*this, options);
  reader.read(value, MemberReader::top);
  reader.add_doubts(doubts);
  if (grid && board) {
    doubts.push_back(says("there is a 'board' beside the 'grid', and only the grid is read"));
  }
  board = grid || nodes ? std::nullopt : board;
  grid = !value.is_object() ? value : (grid ? grid : board);
  nodes = nodes ? nodes : colors;
}

std::string_view as_scalar(const Literal& value, std::string_view what) {
  if (!value.is_scalar()) {
    throw InputError(value.line(), "expected " + std::string(what) + ", found a list or an object");
  }
  return value.text();
}

int as_number(const Literal& value, std::string_view what) {
  const auto parsed = to_int(as_whole_number(as_scalar(value, what)));
  if (!parsed) {
    throw InputError(value.line(),
                     "expected " + std::string(what) + ", found " + in_quotes(value.text()));
  }
  return *parsed;
}

std::optional<Literal> first_of_list(const Literal& value, std::string_view what) {
  if (!value.is_list()) {
    throw InputError(value.line(), "expected a list of " + std::string(what));
  }
  return value.first();
}

std::optional<bool> as_flag(const Literal& value) {
  const std::string_view text = value.text();
  const bool yes = text == "true" || text == "True";
  return yes || text == "false" || text == "False" ? std::optional(yes) : std::nullopt;
}

}  // namespace floodit::detail
