#include "request.hpp"

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace floodit::c {
namespace {

int as_integer(const Json& value, const std::string& key) {
  require(
      value.is_number_integer() && std::abs(value.get<double>()) <= std::numeric_limits<int>::max(),
      key, "a whole number below 2^31");
  return value.get<int>();
}

std::string as_text(const Json& value, const std::string& key) {
  require(value.is_string() || value.is_number(), key, "a string or a number");
  return value.is_string() ? value.get<std::string>() : value.dump();
}

std::vector<Color> as_colors(const Json& moves, const Board& board) {
  std::vector<Color> colors;
  for (const Json& move : moves) {
    const std::optional<Color> color = board.find_color(as_text(move, "a move"));
    if (!color) {
      throw InputError(0, "move " + std::to_string(colors.size() + 1) + ", " + move.dump() +
                              ", is not a colour of this board");
    }
    colors.push_back(*color);
  }
  return colors;
}

Position as_cell(const Json& value, const Board& board) {
  if (!board.node_ids().empty()) {
    const std::optional<int> node = board.find_node(value.dump());
    if (!node) {
      throw InputError(0, "a move's cell, " + value.dump() + ", is no node of this graph");
    }
    return {0, *node};
  }
  if (board.is_graph()) {
    return {0, as_integer(value, "a move's node")};
  }
  require(value.is_array() && value.size() == 2, "a move's cell", "[row, column]");
  return {as_integer(value[0], "a move's row"), as_integer(value[1], "a move's column")};
}

Puzzle read_one(std::string_view input, const ReadOptions& options) {
  std::vector<Puzzle> puzzles = read_boards(input, options);
  if (puzzles.size() != 1) {
    throw InputError(0, "expected one board, found " + std::to_string(puzzles.size()) +
                            (puzzles.empty() ? "" : "; use read() for several"));
  }
  return std::move(puzzles[0]);
}

}  // namespace

void require(bool holds, const std::string& key, const std::string& what) {
  if (!holds) {
    const bool is_option = key.find(' ') == std::string::npos;
    throw BadOption({is_option ? option_named(key) : Phrase{key}, {" must be " + what}});
  }
}

std::string with_underscores(std::string_view name) {
  std::string spelt;
  for (const char c : name) {
    spelt +=
        c >= 'A' && c <= 'Z' ? std::string{'_', static_cast<char>(c - 'A' + 'a')} : std::string{c};
  }
  return spelt;
}

OptionNamer option_namer(JsonStyle style) {
  return [style](const Phrase& phrase) -> std::string {
    if (phrase.option == "size" || phrase.option == "crop") {
      return phrase.option == "size" ? "rows and columns" : phrase.option;
    }
    // It is spelt as a key of a reply would be.
    const std::string member = JsonObject{{phrase.option, {}}}.text(style);
    const std::string name = member.substr(2, member.rfind('"') - 2);
    const std::string& value = phrase.value;
    return value.empty() ? name
                         : name + ": " + (Json::accept(value) ? value : JsonValue(value).text());
  };
}

std::vector<Tap> as_taps(Json value, const std::string& key, const Board& board) {
  if (value.is_string()) {
    return read_taps(board, value.get<std::string>());
  }
  if (!value.is_object()) {
    value = Json::object({{"moves", std::move(value)}});
  }
  require(value["moves"].is_array(), key, "a list of colours, a string, or an object with moves");
  const std::vector<Color> colors = as_colors(value["moves"], board);
  const Json cells = value.value("cells", Json());
  const Json start = value.value("start", Json());
  require(cells.is_null() || (cells.is_array() && cells.size() == colors.size()), "cells",
          "a list with a cell for each move");
  std::vector<Tap> taps;
  for (std::size_t move = 0; move < colors.size() && !(cells.is_null() && start.is_null());
       ++move) {
    taps.push_back({as_cell(cells.is_null() ? start : cells[move], board), colors[move]});
  }
  try {
    if (taps.empty()) {
      return taps_of(board, colors);
    }
    static_cast<void>(replay(board, taps));
  } catch (const std::invalid_argument& error) {
    throw Remarked<InputError>(remark_of(error), std::size_t{0});
  }
  return taps;
}

Request::Request(std::string_view json, const floodit_extras& extras) : extras_(extras) {
  const std::vector<std::string_view> parts = parts_of(checked_object(json));
  for (std::size_t at = 0; at < parts.size(); at += 2) {
    const auto key = Json::parse(parts[at]).get<std::string>();
    if (!options_.try_emplace(with_underscores(key), Option{key, parts[at + 1]}).second) {
      throw std::invalid_argument(key + " is given twice");
    }
  }
  const std::string style = text("style").value_or("plain");
  require(style == "plain" || style == "javascript", "style", "plain or javascript");
  style_ = style == "plain" ? JsonStyle::plain : JsonStyle::javascript;
}

std::optional<std::string_view> Request::take_json(const std::string& key) {
  const auto taken = options_.extract(key);
  return taken ? std::optional(taken.mapped().json) : std::nullopt;
}

std::optional<Json> Request::take(const std::string& key) {
  const std::optional<std::string_view> json = take_json(key);
  return json ? std::optional<Json>(std::in_place, parsed(*json, key)) : std::nullopt;
}

std::optional<double> Request::number(const std::string& key) {
  const std::optional<Json> value = take(key);
  require(!value || value->is_number(), key, "a number");
  return value ? std::optional(value->get<double>()) : std::nullopt;
}

std::optional<int> Request::integer(const std::string& key) {
  const std::optional<Json> value = take(key);
  return value ? std::optional(as_integer(*value, key)) : std::nullopt;
}

std::optional<int> Request::count(const std::string& key) {
  const std::optional<int> value = integer(key);
  require(!value || (*value >= 0 && *value <= 1'000'000'000), key, "from 0 to 1000000000");
  return value;
}

std::optional<bool> Request::flag(const std::string& key) {
  const std::optional<Json> value = take(key);
  require(!value || value->is_boolean(), key, "true or false");
  return value ? std::optional(value->get<bool>()) : std::nullopt;
}

std::optional<std::string> Request::text(const std::string& key) {
  const std::optional<Json> value = take(key);
  return value ? std::optional(as_text(*value, key)) : std::nullopt;
}

std::optional<std::vector<int>> Request::integers(const std::string& key, std::size_t size) {
  const std::optional<Json> value = take(key);
  if (!value) {
    return std::nullopt;
  }
  if (!value->is_array()) {
    return std::vector(size, as_integer(*value, key));
  }
  require(value->size() == size, key, "a list of " + std::to_string(size) + " numbers");
  std::vector<int> numbers;
  for (const Json& number : *value) {
    numbers.push_back(as_integer(number, key));
  }
  return numbers;
}

Request::File Request::as_file(std::string_view json) {
  if (json.front() == '"') {
    return {strings_.emplace_back(Json::parse(json).get<std::string>())};
  }
  if (json.front() != '[' && json.front() != '{') {
    throw InputError(0, "expected a string, a list or an object, found " + std::string(json));
  }
  const auto parts = json.front() == '{' ? parts_of(json) : std::vector<std::string_view>();
  if (parts.size() != 2 || parts[0] != R"("bytes")") {
    return {.text = json, .is_json = true};
  }
  const Json part = parsed(parts[1], "bytes");
  const std::string_view data(static_cast<const char*>(extras_.data),
                              extras_.data == nullptr ? 0 : extras_.data_size);
  const auto is_within = [&](std::size_t at, std::size_t most) {
    return part[at].is_number_unsigned() && part[at].get<std::uint64_t>() <= most;
  };
  require(part.is_array() && part.size() == 2 && is_within(0, data.size()) &&
              is_within(1, data.size() - part[0].get<std::size_t>()),
          "bytes",
          "[start, size], within the call's " + std::to_string(data.size()) + " bytes of data");
  return {data.substr(part[0].get<std::size_t>(), part[1].get<std::size_t>())};
}

Request::File Request::file(const std::string& key) {
  const std::optional<std::string_view> json = take_json(key);
  require(json.has_value(), key, "given");
  return as_file(*json);
}

std::string_view Request::bytes(const std::string& key) {
  const File found = file(key);
  require(!found.is_json, key, R"(a string, or {"bytes": [start, size]})");
  return found.text;
}

std::optional<std::vector<std::string_view>> Request::items(const std::string& key) {
  const bool is_list = has(key) && options_.at(key).json.front() == '[';
  return is_list ? std::optional(parts_of(*take_json(key))) : std::nullopt;
}

ReadOptions Request::layout() {
  ReadOptions options;
  if (const auto start = options_.find("start");
      start != options_.end() && start->second.json.front() == '[') {
    // A pair with no brackets is a cell, and also a node's id.
    const Json list = *take("start");
    options.start = list.size() == 2 ? list[0].dump() + "," + list[1].dump() : list.dump();
  } else {
    options.start = text("start").value_or("");
  }
  if (const auto neighbors = text("neighbors")) {
    options.neighbors = neighbors_named(*neighbors);
  }
  options.wrap = flag("wrap");
  options.free = flag("free");
  options.goal = text("goal").value_or("");
  return options;
}

ReadOptions Request::reading() {
  ReadOptions options = layout();
  options.format = text("format").value_or(options.format);
  options.wall = text("wall").value_or(options.wall);
  options.match_case = flag("match_case");
  options.split_at_blank_rows = flag("split_at_blank_rows");
  options.skip_rows = integer("skip_rows");
  options.skip_columns = integer("skip_columns");
  options.cells = text("cells").value_or("");
  options.guess = flag("guess").value_or(false);
  return options;
}

Options Request::limits() {
  Options options;
  if (const std::optional<Json> seconds = take("time_limit")) {
    require(seconds->is_null() || seconds->is_number(), "time_limit",
            "a number of seconds or null");
    options.time_limit = seconds->is_null() ? std::nullopt : std::optional(seconds->get<double>());
  }
  if (const std::optional<Json> bytes = take("memory_limit")) {
    require(bytes->is_number() && bytes->get<double>() >= 0, "memory_limit", "a number of bytes");
    // With 32 bits, as in WebAssembly, a process can hold no more.
    constexpr double most = sizeof(std::size_t) > 4 ? 1e18 : 2e9;
    options.memory_limit = static_cast<std::size_t>(std::min(bytes->get<double>(), most));
  }
#ifndef __EMSCRIPTEN__
  options.threads = integer("threads").value_or(1);
  require(options.threads >= 1 && options.threads <= 4096, "threads", "from 1 to 4096");
#endif
  if (extras_.cancelled != nullptr) {
    options.cancelled = [this] { return extras_.cancelled(extras_.context) != 0; };
  }
  return options;
}

Puzzle Request::only_puzzle() { return file("board").read_with(reading(), read_one); }

std::vector<Puzzle> Request::all_puzzles() {
  const ReadOptions options = reading();
  const auto listed = items("boards");
  if (!listed) {
    return file("boards").read_with(options, read_boards);
  }
  std::vector<Puzzle> puzzles;
  for (const std::string_view item : *listed) {
    try {
      puzzles.push_back(as_file(item).read_with(options, read_one));
    } catch (const InputError& error) {
      Remark remark = remark_of(error);
      remark.insert(remark.begin(), Phrase{"board " + std::to_string(puzzles.size() + 1) + ": "});
      throw Remarked<InputError>(remark, error.line());
    }
  }
  return puzzles;
}

Game Request::game_after(const std::string& key, const Puzzle& puzzle, std::optional<int> limit) {
  Game game = Game::of(puzzle, limit);
  game.tap(as_taps(take(key).value_or(Json::array()), key, puzzle.board));
  return game;
}

void Request::finish() const {
  if (!options_.empty()) {
    throw std::invalid_argument("there is no option named " + options_.begin()->second.spelling);
  }
}

}  // namespace floodit::c
