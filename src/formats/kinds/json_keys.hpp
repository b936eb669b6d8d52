// Tells a key that states a rule from a level's own notes, by the words of its name and its value.
#pragma once

#include <floodit/formats.hpp>
#include <string>

#include "formats/kinds/literal.hpp"

namespace floodit::detail {

/// In lower case and American spelling, with a blank between the words of `startRow` or `KAMI_2`.
std::string key_in_words(std::string_view key);

/// A rule that a key seems to state.
struct StatedRule {
  std::string_view name;
  /// The field of `ReadOptions` that would apply it, if any, and its value, if known.
  std::string_view option = {};
  std::string value = {};
};

/// Whether a key of these words is a note, whatever it holds.
bool is_note(std::string_view words);
/// For any other key. The members of an object are left to the caller.
std::vector<StatedRule> rules_stated(std::string_view words, const Literal& value);

bool is_count(const Literal& value);
bool is_place(const Literal& value);

}  // namespace floodit::detail
