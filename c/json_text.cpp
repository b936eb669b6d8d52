#include "json_text.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace floodit::c {
namespace {

constexpr std::string_view white_space = " \t\r\n";

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(white_space)));
  return text.substr(0, text.find_last_not_of(white_space) + 1);
}

/// Some engines write every number with a point. From 2^53, it may have been rounded.
Json simplest(double number) {
  if (number != std::trunc(number) || std::abs(number) >= 0x1p53) {
    return number;
  }
  return number < 0 ? Json(static_cast<std::int64_t>(number))
                    : Json(static_cast<std::uint64_t>(number));
}

}  // namespace

std::string_view checked_object(std::string_view text) {
  const std::size_t first = text.find_first_of("{[\"");
  if (!Json::accept(text) || first == std::string_view::npos || text[first] != '{') {
    std::string cause;
    try {
      const Json nothing = Json::parse(text, [](auto&&...) { return false; });
    } catch (const Json::exception& error) {
      // It begins with the JSON library's own number for it, and may quote megabytes.
      cause = std::string_view(error.what()).substr(0, 300);
      cause.replace(0, cause.find(' '), ":");
    }
    throw std::invalid_argument("the request must be a JSON object" + cause);
  }
  return trimmed(text.substr(first));
}

std::vector<std::string_view> parts_of(std::string_view json) {
  std::vector<std::string_view> parts;
  std::size_t begin = 1;
  std::size_t depth = 0;
  bool in_string = false;
  for (std::size_t at = 1; at < json.size(); ++at) {
    const char c = json[at];
    if (in_string || c == '"') {
      in_string = in_string != (c == '"');
      at += c == '\\' ? 1U : 0U;
    } else if (c == '[' || c == '{') {
      ++depth;
    } else if (depth > 0) {
      depth -= c == ']' || c == '}' ? 1U : 0U;
    } else if (c == ',' || c == ':' || at + 1 == json.size()) {
      if (const std::string_view part = trimmed(json.substr(begin, at - begin)); !part.empty()) {
        parts.push_back(part);
      }
      begin = at + 1;
    }
  }
  return parts;
}

Json parsed(std::string_view json, const std::string& what) {
  constexpr int most_depth = 64;
  // Its own pass, since the JSON library builds a list of objects slowly if it has a callback.
  const Json nothing = Json::parse(json, [&](int depth, auto&&...) {
    if (depth > most_depth) {
      throw std::invalid_argument(what + " is nested too deeply");
    }
    return false;
  });
  Json whole = Json::parse(json);
  for (std::vector<Json*> waiting = {&whole}; !waiting.empty();) {
    Json& value = *waiting.back();
    waiting.pop_back();
    if (value.is_structured()) {
      std::for_each(value.begin(), value.end(), [&](Json& part) { waiting.push_back(&part); });
    } else if (value.is_number_float()) {
      value = simplest(value.get<double>());
    }
  }
  return whole;
}

}  // namespace floodit::c
