#include "formats/kinds/json_keys.hpp"

#include <algorithm>
#include <array>

#include "formats/text.hpp"

namespace floodit::detail {
namespace {

/// A key with one of these words says nothing about the game. floodit's own come first.
constexpr std::string_view note_terms =
    "length bound optimal greedy difficulty solution score star chances stop seconds solvable file "
    "format doubts remarks par achievement answer author background category comment cost fee "
    "created date description display font hint icon image license music next note pack previous "
    "price prize rating reward show sound stats story tag theme tier time timer tip title ui "
    "unlock "
    "updated url version";
/// These say what a value is but not what it is for, as in `levelName` and `goalName`.
constexpr std::string_view label_terms =
    "blurb caption chapter folder group id key label name number section seed slug source subtitle "
    "text world";
constexpr std::string_view game_terms = "game mode rule ruleset type variant";
/// Values that leave the game as it is by default.
constexpr std::string_view plain_terms =
    "0 false no none null off basic classic default fixed flood floodit it normal regular standard "
    "top left cardinal flat four grid neumann orthogonal plane rect rectangle rectangular square "
    "squares von arcade campaign casual challenge daily dark easy endless expert hard level light "
    "medium player practice puzzle single solo story tutorial zen";

/// Whether a word, or two in a row, are a term or its plural. If `nearly`, so is a misspelling.
bool has_term(std::string_view text, std::string_view terms, bool nearly = false) {
  const Tokens near_terms = nearly ? split_words(terms) : Tokens();
  const auto matches = [&](std::string_view word) {
    return is_one_of(word, terms) ||
           (word.ends_with('s') && is_one_of(word.substr(0, word.size() - 1), terms)) ||
           std::any_of(near_terms.begin(), near_terms.end(), [&](std::string_view term) {
             return term.size() > 3 && term[0] == word[0] &&
                    is_within(word, term, term.size() > 7 ? 2 : 1);
           });
  };
  std::string before;
  for (const std::string_view word : split_words(text)) {
    if (matches(word) || (!before.empty() && matches(before.append(word)))) {
      return true;
    }
    before = word;
  }
  return false;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a literal.
bool is_in_use(const Literal& value) {
  for (auto item = value.first(); item; item = item->next()) {
    item = value.is_object() ? item->next() : item;
    if (!item || is_in_use(*item)) {
      return true;
    }
  }
  const std::string words = key_in_words(value.text());
  const Tokens each = split_words(words);
  return !std::all_of(each.begin(), each.end(),
                      [](std::string_view word) { return is_one_of(word, plain_terms); });
}

bool is_switched_on(const Literal& value) {
  return !value.text().starts_with('#') && is_in_use(value);
}
bool is_switched_off(const Literal& value) { return is_one_of(value.text(), "false False"); }
bool is_not_four(const Literal& value) { return value.text() != "4" && is_in_use(value); }
bool is_filled_list(const Literal& value) { return value.is_list() && value.first(); }
bool is_another_place(const Literal& value) {
  return (is_place(value) || value.is_object() || value.text() == "true") && is_in_use(value);
}
bool is_a_cell(const Literal& value) {
  return !is_count(value) && is_place(value) && is_in_use(value);
}
/// Here 0 is a colour like any other.
bool may_be_color(const Literal& value) {
  return is_count(value) || (!value.is_list() && is_in_use(value));
}
bool is_a_mark(const Literal& value) {
  return value.is_scalar() && !is_one_of(value.text(), "true True false False #");
}

bool is_list_of_cells(const Literal& value) {
  const std::optional<Literal> item = value.is_list() ? value.first() : std::nullopt;
  const auto pair = item ? item->pair() : std::nullopt;
  const auto places = {"row", "x", "pos", "position", "cell", "from"};
  return (pair && (is_count(pair->first) || pair->first.pair())) ||
         (item && std::any_of(places.begin(), places.end(),
                              [&](const char* place) { return item->find(place).has_value(); }));
}

struct Topic {
  std::string_view terms;
  bool (*suits)(const Literal&);
  std::string_view name;
  std::string_view option = {};
  /// If there is one, the terms state the rule as a value too, as in `"mode": "free"`.
  std::string_view value = {};
};

constexpr std::string_view unknown_rule = "a rule that floodit does not have";
/// The first that fits a key counts. One with no name is a note.
constexpr auto topics = std::to_array<Topic>({
    {"moves steps turns wallcount", is_count, ""},
    {"free freeform freeplay kami overflowing anywhere anycell anyregion anytile", is_switched_on,
     "the free game", "free", "true"},
    {"fixed", is_switched_off, "the free game", "free"},
    {"hex hexes hexagon hexagonal honeycomb", is_switched_on, "hexagons", "neighbors", "hex"},
    {"triangle triangular kami2", is_switched_on, "triangles", "neighbors", "triangle"},
    {"diag diagonal eight moore 8way 8connected 8neighbors", is_switched_on, "eight neighbours",
     "neighbors", "8"},
    {"wrap wrapped wrapping wraparound torus toroidal periodic cyclic cylinder", is_switched_on,
     "joined edges", "wrap", "true"},
    {"portal teleport teleporter tunnel wormhole bridge timed tools gravity bomb wildcard "
     "twoplayer versus evenr evenq oddq axial",
     is_switched_on, unknown_rule, "", "true"},
    {"neighbors neighborhood adjacency adjacent connectivity directions topology tiling lattice "
     "geometry connect dirs",
     is_not_four, "the neighbours", "neighbors"},
    {"start starting origin root anchor pivot source seedcell from", is_another_place, "the start",
     "start"},
    {"seed position corner begin player", is_a_cell, "the start", "start"},
    {"startcorner startcell startpos startposition startnode", is_in_use, "the start", "start"},
    {"goal target objective endin finalcolor endcolor finishcolor wincolor winningcolor fillcolor",
     may_be_color, "the goal", "goal"},
    {"goal endin", is_switched_on, "the goal, which belongs in 'goal'", "", "true"},
    {"wall blocked blocker obstacle holes blank empty void", is_a_mark, "the wall's name", "wall"},
    {"wall blocked blocker obstacle hole barrier mask", is_filled_list,
     "walls, which belong in 'grid' as null"},
    {"played moves history steps turns taps clicks actions progress current", is_filled_list,
     "moves already made, which belong in 'played'"},
    {"moves history", is_in_use, "moves already made, which belong in 'played'"},
    {"limit", is_count, "the move limit, which belongs in 'limit'"},
    {"mode variant ruleset", is_in_use, unknown_rule},
});

/// In a word or a few, or a list of such. Prose counts only under a key that is about the game.
void add_rules_named(const Literal& value, bool in_prose, std::vector<StatedRule>& rules) {
  constexpr std::size_t most_letters = 1024;
  std::string text(value.text().substr(0, most_letters));
  for (auto item = value.is_list() ? value.first() : std::nullopt;
       item && text.size() < most_letters; item = item->next()) {
    text.append(item->text().substr(0, most_letters)) += ' ';
  }
  const std::string words = key_in_words(text);
  if (!has_letter(words) || (!in_prose && !value.is_list() && split_words(words).size() > 3)) {
    return;
  }
  for (const Topic& topic : topics) {
    if (!topic.value.empty() && has_term(words, topic.terms)) {
      rules.push_back({topic.name, topic.option, std::string(topic.value)});
    }
  }
}

/// What the option would take.
std::string setting_of(const Topic& topic, const Literal& value) {
  if (const auto pair = value.pair(); pair && topic.option == "start") {
    return std::string(pair->first.text()) + "," + std::string(pair->second.text());
  }
  const bool as_it_is = topic.option == "goal" || topic.option == "wall" ||
                        (topic.option == "neighbors" && value.text() == "8");
  return std::string(as_it_is && split_words(value.text()).size() == 1 ? value.text()
                                                                       : topic.value);
}

}  // namespace

std::string key_in_words(std::string_view key) {
  std::string words;
  char before = ' ';
  for (const char c : key) {
    const auto is_digit = [](char any) { return any >= '0' && any <= '9'; };
    const bool upper = c >= 'A' && c <= 'Z';
    const bool in_word = upper || is_digit(c) || (c >= 'a' && c <= 'z') || (c & 0x80) != 0;
    const bool begins =
        before == ' ' || (upper && before >= 'a') || is_digit(c) != is_digit(before);
    if ((c == 'r' || c == 'R') && (words.ends_with("colou") || words.ends_with("neighbou"))) {
      words.back() = 'r';
    } else if (in_word) {
      words += begins && !words.empty() ? " " : "";
      words += static_cast<char>(c + (upper ? 'a' - 'A' : 0));
    }
    before = in_word ? c : ' ';
  }
  return words;
}

bool is_count(const Literal& value) { return to_int(as_whole_number(value.text())).has_value(); }

bool is_place(const Literal& value) {
  return is_count(value) || value.pair() ||
         (!value.text().empty() &&
          value.text().find_first_not_of("0123456789, ") == std::string_view::npos) ||
         has_term(key_in_words(value.text()), "top bottom center centre middle best any");
}

bool is_note(std::string_view words) { return has_term(words, note_terms); }

std::vector<StatedRule> rules_stated(std::string_view words, const Literal& value) {
  std::vector<StatedRule> rules;
  const bool is_about_game = has_term(words, game_terms);
  if (is_about_game || !has_term(words, label_terms)) {
    add_rules_named(value, is_about_game, rules);
  }
  const auto* topic = std::find_if(topics.begin(), topics.end(), [&](const Topic& each) {
    return each.suits(value) && has_term(words, each.terms, true);
  });
  if (rules.empty() && topic != topics.end() && !topic->name.empty()) {
    rules.push_back({topic->name, topic->option, setting_of(*topic, value)});
  } else if (rules.empty() && is_list_of_cells(value)) {
    rules.push_back({"cells with a rule of their own, which floodit does not have"});
  }
  return rules;
}

}  // namespace floodit::detail
