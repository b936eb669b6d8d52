// Plain loops over a whole range, or over the front of a text. Emscripten has no std::ranges.
#pragma once

#include <cstddef>
#include <string_view>

namespace floodit::detail {

template <class Items, class Test>
inline bool any_of(const Items& items, Test test) {
  for (const auto& item : items) {
    if (test(item)) {
      return true;
    }
  }
  return false;
}

template <class Items, class Test>
inline bool all_of(const Items& items, Test test) {
  return !any_of(items, [&](const auto& item) { return !test(item); });
}

template <class Items, class Test>
inline std::size_t count_if(const Items& items, Test test) {
  std::size_t count = 0;
  for (const auto& item : items) {
    count += test(item) ? 1U : 0U;
  }
  return count;
}

template <class Items, class Value>
inline std::size_t count_of(const Items& items, const Value& value) {
  return count_if(items, [&](const auto& item) { return item == value; });
}

/// `part` is a character or a text.
template <class Part>
inline bool has_part(std::string_view text, const Part& part) {
  return text.find(part) != std::string_view::npos;
}

/// Takes all of those characters that the text opens with.
inline std::string_view take_run(std::string_view& text, std::string_view characters) {
  const std::string_view run = text.substr(0, text.find_first_not_of(characters));
  text.remove_prefix(run.size());
  return run;
}

/// Takes blanks and one of the marks, or else nothing.
inline bool take_mark(std::string_view& text, std::string_view marks) {
  const std::size_t at = text.find_first_not_of(" \t");
  const bool found = at < text.size() && has_part(marks, text[at]);
  text.remove_prefix(found ? at + 1 : 0);
  return found;
}

}  // namespace floodit::detail
