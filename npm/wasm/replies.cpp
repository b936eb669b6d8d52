#include "replies.hpp"

#include <cctype>
#include <charconv>
#include <cmath>

namespace floodit::wasm {
namespace {

std::string camel_case(std::string name) {
  for (std::size_t gap = 0; (gap = name.find('_')) != std::string::npos;) {
    name.erase(gap, 1);
    name[gap] = static_cast<char>(std::toupper(name[gap]));
  }
  return name;
}

/// A name that is a whole number is that number, as it is in a puzzle's JSON.
Json value_of(const std::string& name) {
  int number = 0;
  std::from_chars(name.data(), name.data() + name.size(), number);
  return std::to_string(number) == name ? Json(number) : Json(name);
}

/// With keys in camel case, and the digits of any number that JavaScript would round.
// NOLINTNEXTLINE(misc-no-recursion): the library's values are shallow.
Json for_javascript(Json value) {
  if (value.is_number_integer() && std::abs(value.get<double>()) >= 0x1p53) {
    return value.dump();
  }
  if (value.is_object()) {
    Json renamed = Json::object();
    for (auto& [key, member] : value.get_ref<Json::object_t&>()) {
      renamed[camel_case(key)] = for_javascript(std::move(member));
    }
    return renamed;
  }
  for (std::size_t at = 0; value.is_array() && at < value.size(); ++at) {
    value[at] = for_javascript(std::move(value[at]));
  }
  return value;
}

/// A file may have a rule for its start and a list for its wall. A puzzle always has a cell and a
/// name, and says the rest in `rules`.
void set_start_and_wall(Json& object, const Board& opening) {
  const Position start = opening.start();
  object["start"] = opening.is_graph() ? Json(start.column) : Json{start.row, start.column};
  if (!opening.node_ids().empty()) {
    object["start"] = from_library(opening.node_ids()[static_cast<std::size_t>(start.column)]);
  }
  if (opening.rules().best_start) {
    object["rules"]["bestStart"] = true;
  }
  object.erase("wall");
  if (opening.find_color(ReadOptions().wall)) {
    object["wall"] = "";
  }
}

}  // namespace

std::string dump(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json from_library(const std::string& text) { return for_javascript(Json::parse(text)); }

std::string as_option(const Phrase& phrase) {
  const std::string name = camel_case(phrase.option);
  const bool is_bare = Json::accept(phrase.value);
  return phrase.value.empty() ? name : name + ": " + (is_bare ? phrase.value : dump(phrase.value));
}

Json remark_json(const Remark& remark) {
  Json phrases = Json::array();
  for (const Phrase& phrase : remark) {
    Json& entry = phrases.emplace_back(Json{{"text", phrase.text}});
    if (!phrase.option.empty()) {
      entry = {{"text", phrase.everyday ? phrase.text : as_option(phrase)},
               {"option", camel_case(phrase.option)},
               {"value", phrase.value}};
    }
    if (phrase.everyday) {
      entry["everyday"] = true;
    }
    if (!phrase.reading.empty()) {
      entry["reading"] = phrase.reading;
    }
    for (const Position cell : phrase.cells) {
      entry["cells"].push_back({cell.row, cell.column});
    }
  }
  return phrases;
}

Json with_doubts(Json object, const Puzzle& puzzle) {
  object["doubts"] = Json::array();
  for (const Remark& remark : puzzle.remarks) {
    object["doubts"].push_back(in_words(remark, as_option));
  }
  return object;
}

Json with_reading(Json object, const Puzzle& puzzle) {
  set_start_and_wall(object, puzzle.before_played ? *puzzle.before_played : puzzle.board);
  object["format"] = puzzle.format;
  object = with_doubts(std::move(object), puzzle);
  object["remarks"] = Json::array();
  for (const Remark& remark : puzzle.remarks) {
    object["remarks"].push_back(remark_json(remark));
  }
  // The swatches say all that a list of names and its fills would.
  object.erase("fills");
  object["palette"] = Json::array();
  Color color = 0;
  for (const Swatch& swatch : palette(puzzle.board)) {
    const std::string& name = puzzle.board.color_name(color);
    object["palette"].push_back(
        {{"color", value_of(name)},
         {"label", color < puzzle.color_labels.size() ? puzzle.color_labels[color] : name},
         {"fill", css_color(swatch.fill)},
         {"ink", css_color(swatch.ink)},
         {"symbol", swatch.symbol},
         {"name", swatch.name}});
    ++color;
  }
  return object;
}

Json puzzle_json(const Puzzle& puzzle) {
  return with_reading(from_library(write_json(puzzle)), puzzle);
}

}  // namespace floodit::wasm
