// Tells a board's own keys, and those that state another rule, from a level's notes.
#include "formats/kinds/json_members.hpp"

#include <algorithm>
#include <array>

#include "base/remark.hpp"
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
           any_of(near_terms, [&](std::string_view term) {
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

/// In lower case and American spelling, with a blank between the words of `startRow` or `KAMI_2`.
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
  return !all_of(each, [](std::string_view word) { return is_one_of(word, plain_terms); });
}

bool is_switched_on(const Literal& value) {
  return !value.text().starts_with('#') && is_in_use(value);
}
bool is_switched_off(const Literal& value) { return as_flag(value) == false; }
bool is_not_four(const Literal& value) { return value.text() != "4" && is_in_use(value); }
bool is_filled_list(const Literal& value) { return value.first_item().has_value(); }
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
  const std::optional<Literal> item = value.first_item();
  const auto pair = item ? item->pair() : std::nullopt;
  const auto places = {"row", "x", "pos", "position", "cell", "from"};
  return (pair && (is_count(pair->first) || pair->first.pair())) ||
         (item && any_of(places, [&](const char* place) { return item->find(place).has_value(); }));
}

struct Topic {
  std::string_view terms;
  bool (*suits)(const Literal&);
  const char* name;
  const char* option = "";
  /// If there is one, the terms state the rule as a value too, as in `"mode": "free"`.
  std::string_view value = {};
};

constexpr const char* unknown_rule = "a rule that floodit does not have";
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
void add_rules_named(const Literal& value, bool in_prose, std::vector<Choice>& rules) {
  constexpr std::size_t most_letters = 1024;
  std::string text(value.text().substr(0, most_letters));
  for (auto item = value.first_item(); item && text.size() < most_letters; item = item->next()) {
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
  const std::string_view option = topic.option;
  if (const auto pair = value.pair(); pair && option == "start") {
    return std::string(pair->first.text()) + "," + std::string(pair->second.text());
  }
  const bool as_it_is =
      option == "goal" || option == "wall" || (option == "neighbors" && value.text() == "8");
  return std::string(as_it_is && split_words(value.text()).size() == 1 ? value.text()
                                                                       : topic.value);
}

/// The rules that a key of these words seems to state. The members of an object are left out.
std::vector<Choice> rules_stated(std::string_view words, const Literal& value) {
  std::vector<Choice> rules;
  const bool is_about_game = has_term(words, game_terms);
  if (is_about_game || !has_term(words, label_terms)) {
    add_rules_named(value, is_about_game, rules);
  }
  const auto topic = std::find_if(topics.begin(), topics.end(), [&](const Topic& each) {
    return each.suits(value) && has_term(words, each.terms, true);
  });
  if (rules.empty() && topic != topics.end() && *topic->name != '\0') {
    rules.push_back({topic->name, topic->option, setting_of(*topic, value)});
  } else if (rules.empty() && is_list_of_cells(value)) {
    rules.push_back({"cells with a rule of their own, which floodit does not have"});
  }
  return rules;
}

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

Remark doubt_about(const std::string& key, const Choice& rule) {
  if (!rule.option.empty() && !rule.value.empty()) {
    return question(key, {{"a note", "guess", "true"}, rule});
  }
  Remark doubt = says(key + " is not read, but seems to give " + rule.reading);
  if (!rule.option.empty()) {
    doubt.insert(doubt.end(), {{": use "}, advice(rule.option)});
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
    const auto key = std::find_if(known_keys.begin(), known_keys.end(), [&](const Key& each) {
      return is_one_of(joined, each.names) && (is_strict || each.suits(value));
    });
    if (key != known_keys.end() && place != elsewhere) {
      keep(*key, name, value);
    } else if (place == rules) {
      throw InputError(value.line(), "this release does not know the rule " + in_quotes(name));
    } else if (value.is_object() && place != elsewhere && is_one_of(joined, holder_keys)) {
      read(value, joined == "rules" ? rules : holder);
    } else if (!has_term(words, note_terms) && stated_.size() < most_doubts) {
      for (Choice& rule : rules_stated(words, value)) {
        stated_.emplace_back(name, std::move(rule));
      }
      read(value, elsewhere);
      for (auto item = value.first_item(); item; item = item->next()) {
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
  [[nodiscard]] bool is_settled(const Choice& rule) const {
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
    return count_of(settled, std::pair<std::string_view, bool>(rule.option, true)) > 0;
  }

  static constexpr std::size_t most_doubts = 256;
  Members& members_;
  const ReadOptions& options_;
  std::vector<std::pair<std::string_view, Choice>> stated_;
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

}  // namespace floodit::detail
