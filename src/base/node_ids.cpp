#include "base/node_ids.hpp"

#include <cmath>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "base/scan.hpp"
#include "base/unicode.hpp"

namespace floodit::detail {
namespace {

using Json = nlohmann::json;

template <class Test>
bool all_code_points(std::string_view text, Test test) {
  while (!text.empty()) {
    if (!test(take_code_point(text).value)) {
      return false;
    }
  }
  return true;
}

/// Not the controls, blanks and quotes that a terminal or a reader of text would change.
bool is_left_alone(char32_t point) {
  return point < 0x7F ||
         (point > 0xA0 && (point < 0x2000 || point > 0x206F) && point != 0x3000 && point != 0xFEFF);
}

// Each of these gives an id in JSON, and always the same text for the same id. The plainest ids
// pass the JSON library by, as a graph may have millions.

std::string id_of_string(std::string_view text) {
  if (all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
    return '"' + std::string(text) + '"';
  }
  return Json(to_utf8(text)).dump(-1, ' ', !all_code_points(text, is_left_alone));
}

/// JavaScript cannot tell 1.0 from 1, and a fraction cannot hold all the digits of a long number.
std::string id_of_word(std::string_view word) {
  constexpr std::size_t most_safe_digits = 18;
  const bool is_count = word.find_first_not_of("0123456789") == std::string_view::npos &&
                        (word[0] != '0' || word.size() == 1) && word.size() <= most_safe_digits;
  if (is_count || word == "true" || word == "false" || word == "null") {
    return std::string(word);
  }
  if (word.find_first_not_of("0123456789+-.eE") != std::string_view::npos) {
    return id_of_string(word);
  }
  const Json id = Json::parse(word, nullptr, false);
  if (id.is_number_float() && word.find_first_of(".eE") != std::string_view::npos) {
    const auto number = id.get<double>();
    const bool is_whole = number == std::floor(number) && std::abs(number) < 1e15;
    return is_whole ? std::to_string(static_cast<std::int64_t>(number)) : id.dump();
  }
  return id.is_number_integer() ? id.dump() : id_of_string(word);
}

std::optional<std::string> take_quoted_id(std::string_view& text) {
  std::size_t end = 1;
  while (end < text.size() && text[end] != text[0]) {
    end += text[end] == '\\' ? 2U : 1U;
  }
  if (end >= text.size()) {
    return std::nullopt;
  }
  const std::string_view whole = text.substr(0, end + 1);
  text.remove_prefix(whole.size());
  if (has_part(whole, '\\')) {
    if (const Json id = Json::parse(whole, nullptr, false); id.is_string()) {
      return id_of_string(id.get<std::string>());
    }
  }
  return id_of_string(whole.substr(1, end - 1));
}

// NOLINTNEXTLINE(misc-no-recursion): at most `deepest` deep.
std::optional<std::string> take_id(std::string_view& text, int depth = 0) {
  constexpr int deepest = 12;
  take_run(text, " \t");
  if (take_mark(text, "([")) {
    std::string parts = "[";
    while (!take_mark(text, ")]")) {
      const auto part = depth < deepest ? take_id(text, depth + 1) : std::nullopt;
      if (!part) {
        return std::nullopt;
      }
      parts.append(parts.size() > 1 ? "," : "").append(*part);
      take_mark(text, ",");
    }
    return parts + "]";
  }
  if (text.starts_with('"') || text.starts_with('\'')) {
    return take_quoted_id(text);
  }
  const std::string_view word = text.substr(0, text.find_first_of(",()[]"));
  if (word.empty()) {
    return std::nullopt;
  }
  text.remove_prefix(word.size());
  return id_of_word(word.substr(0, word.find_last_not_of(" \t") + 1));
}

std::string id_of(std::string_view text) {
  std::string_view rest = text;
  std::optional<std::string> id = take_id(rest);
  take_run(rest, " \t");
  return id && rest.empty() ? std::move(*id) : id_of_string(text);
}

/// Empty unless the id is a string.
std::string_view within_quotes(std::string_view id) {
  return id.front() == '"' ? id.substr(1, id.size() - 2) : std::string_view();
}

bool needs_no_quotes(char32_t point) {
  constexpr std::u32string_view marks = U"\"#'(),:;=@[\\]{}";
  return point >= ' ' && is_left_alone(point) && marks.find(point) == std::u32string_view::npos;
}

std::string with_blanks_as(std::string_view blank, std::string_view text) {
  std::string changed;
  for (const char& c : text) {
    changed += c == ' ' ? blank : std::string_view(&c, 1);
  }
  return changed;
}

}  // namespace

NodeIds::NodeIds(std::vector<std::string> ids) : ids_(std::move(ids)), names_(ids_.size()) {
  nodes_.reserve(2 * ids_.size());
  for (std::size_t node = 0; node < ids_.size(); ++node) {
    ids_[node] = id_of(ids_[node]);
    if (!nodes_.emplace(ids_[node], static_cast<int>(node)).second) {
      constexpr std::size_t most_shown = 60;
      throw std::invalid_argument("two nodes have the id " + ids_[node].substr(0, most_shown));
    }
  }
  // `a_b` is first its own node's name, and only then that of "a b".
  for (const bool with_blanks : {false, true}) {
    for (std::size_t node = 0; node < ids_.size(); ++node) {
      if (has_part(ids_[node], ' ') == with_blanks) {
        give_name(node);
      }
    }
  }
}

void NodeIds::give_name(std::size_t node) {
  std::string exact = ids_[node];
  if (exact.front() == '[') {
    exact.front() = '(';
    exact.back() = ')';
  }
  const std::string_view text = within_quotes(exact);
  const bool is_bare = !text.empty() && all_code_points(text, needs_no_quotes);
  std::string& name = names_[node];
  name = with_blanks_as("_", is_bare ? text : exact);
  if (find(name).value_or(static_cast<int>(node)) != static_cast<int>(node)) {
    name = with_blanks_as("\\u0020", exact);
  }
  nodes_.emplace(name, static_cast<int>(node));
}

std::optional<int> NodeIds::spelled(std::string_view text) const {
  const auto found = nodes_.find(text);
  return found == nodes_.end() ? std::nullopt : std::optional(found->second);
}

std::optional<int> NodeIds::find(std::string_view text) const {
  if (const std::optional<int> node = spelled(text)) {
    return node;
  }
  const std::string id = id_of(text);
  // As it is meant; a string that looks like something else; a tuple with no brackets.
  std::optional<int> node = spelled(id);
  node = node ? node : spelled(id_of_string(text));
  node = node ? node : spelled(id_of("(" + std::string(text) + ")"));
  // Quotes around a number or a name.
  return node ? node : spelled(within_quotes(id));
}

std::size_t enclosed_id_length(std::string_view text) {
  std::string_view rest = text;
  return text.substr(0, 1).find_first_of("\"'([") == 0 && take_id(rest) ? text.size() - rest.size()
                                                                        : 0;
}

}  // namespace floodit::detail
