#include "formats/kinds/json_members.hpp"

#include <algorithm>
#include <array>

#include "board/remark.hpp"
#include "formats/text.hpp"

namespace floodit::detail {
namespace {

bool any_value(const Literal& /*value*/) { return true; }
bool no_value(const Literal& /*value*/) { return false; }
bool is_count(const Literal& value) { return to_int(as_whole_number(value.text())).has_value(); }
bool is_switch(const Literal& value) { return as_flag(value) || is_count(value); }
bool is_several(const Literal& value) { return value.is_list(); }
bool is_named_parts(const Literal& value) { return value.is_object(); }
bool is_place(const Literal& value) {
  const std::string_view text = value.text();
  return value.is_object() || value.pair() || text.starts_with("top") ||
         text.starts_with("bottom") || text.starts_with("cent") ||
         text.find(',') != std::string_view::npos;
}

struct Key {
  std::string_view name;
  std::optional<Literal> Members::*member;
  /// Whether a value under a key that is nearly this one suits it. `stars: [3, 4, 6]` is no start.
  bool (*suits)(const Literal&) = no_value;
};

/// Of two names for one member, the first counts.
constexpr auto known_keys = std::to_array<Key>({
    {"grid", &Members::grid},
    {"nodes", &Members::nodes},
    {"colors", &Members::nodes},
    {"edges", &Members::edges},
    {"links", &Members::edges},
    {"directed", &Members::directed},
    {"start", &Members::start, is_place},
    {"neighbors", &Members::neighbors, any_value},
    {"neighbours", &Members::neighbors, any_value},
    {"wrap", &Members::wrap, is_switch},
    {"wall", &Members::wall, any_value},
    {"rules", &Members::rules, is_named_parts},
    {"played", &Members::played, is_several},
    {"played_cells", &Members::played_cells},
    {"limit", &Members::limit, is_count},
    {"par", &Members::par, is_count},
    {"palette", &Members::palette},
    {"fills", &Members::fills},
    {"targetColor", &Members::target_color},
    {"targetColour", &Members::target_color},
    {"target_color", &Members::target_color},
    {"maxSteps", &Members::max_steps},
    {"max_steps", &Members::max_steps},
});

/// Whether that many letters added, dropped, changed or swapped make one text the other.
// NOLINTNEXTLINE(misc-no-recursion): at most `slips` deep.
bool is_within(std::string_view one, std::string_view other, int slips) {
  while (!one.empty() && !other.empty() && one[0] == other[0]) {
    one.remove_prefix(1);
    other.remove_prefix(1);
  }
  if (one.empty() || other.empty() || slips == 0) {
    return one.size() + other.size() <= static_cast<std::size_t>(slips);
  }
  const bool swapped =
      one.size() > 1 && other.size() > 1 && one[0] == other[1] && one[1] == other[0];
  return is_within(one.substr(1), other, slips - 1) || is_within(one, other.substr(1), slips - 1) ||
         is_within(one.substr(swapped ? 2 : 1), other.substr(swapped ? 2 : 1), slips - 1);
}

/// In lower case, with a blank between the words of `startRow` or `move_limit`.
std::string key_in_words(std::string_view key) {
  std::string words;
  for (std::size_t at = 0; at < key.size(); ++at) {
    const bool upper = key[at] >= 'A' && key[at] <= 'Z';
    words += upper && at > 0 && key[at - 1] >= 'a' ? " " : "";
    words += key[at] == '_' || key[at] == '-'
                 ? ' '
                 : static_cast<char>(key[at] + (upper ? 'a' - 'A' : 0));
  }
  return words;
}

bool is_near_miss(const Tokens& words, const Literal& value, const Key& key) {
  const bool has_word = std::any_of(words.begin(), words.end(), [&](std::string_view word) {
    return word == key.name || (key.name.size() > 3 && word.starts_with(key.name));
  });
  // A start may also be a node's number, or one of two keys such as `start_row` and `start_column`.
  const bool names_a_cell = has_word && key.member == &Members::start && is_count(value);
  const int slips = key.name.size() > 6 ? 2 : 1;
  return names_a_cell ||
         (key.suits(value) &&
          (has_word || (words.size() == 1 && is_within(words[0], key.name, slips))));
}

void doubt_unknown_key(const Members& members, std::string_view name, const Literal& value,
                       std::vector<Remark>& doubts) {
  const std::string spaced = key_in_words(name);
  const Tokens words = split_words(spaced);
  const auto* meant = std::find_if(known_keys.begin(), known_keys.end(), [&](const Key& key) {
    return !(members.*key.member) && is_near_miss(words, value, key);
  });
  if (meant != known_keys.end()) {
    doubts.push_back(says("the key " + in_quotes(name) + " was ignored; it may be meant for " +
                          in_quotes(meant->name)));
  } else if ((name == "free" && as_flag(value) == true) || (name == "goal" && value.is_scalar())) {
    doubts.push_back(says("the key " + in_quotes(name) + " was ignored; it belongs in 'rules'"));
  }
}

}  // namespace

Members::Members(const Literal& value, std::vector<Remark>& doubts) {
  constexpr std::size_t most_looked_at = 256;
  grid = value.is_object() ? std::nullopt : std::optional(value);
  std::array<std::optional<Literal>, known_keys.size()> values;
  std::vector<std::pair<std::string_view, Literal>> others;
  value.for_each_member([&](std::string_view name, const Literal& member) {
    const auto known =
        static_cast<std::size_t>(std::find_if(known_keys.begin(), known_keys.end(),
                                              [&](const Key& key) { return key.name == name; }) -
                                 known_keys.begin());
    if (member.is_null()) {
      return;
    }
    if (known < values.size() && !values[known]) {
      values[known] = member;
    } else if (known < values.size() && doubts.size() < values.size()) {
      doubts.push_back(
          says("the key " + in_quotes(name) + " is there twice, and the first counts"));
    } else if (known == values.size() && others.size() < most_looked_at) {
      others.emplace_back(name, member);
    }
  });
  for (std::size_t known = 0; known < values.size(); ++known) {
    std::optional<Literal>& member = this->*known_keys[known].member;
    member = member ? member : values[known];
  }
  for (const auto& [name, member] : others) {
    doubt_unknown_key(*this, name, member, doubts);
  }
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
