#include "play/keys.hpp"

#include <fmt/format.h>

#include <array>
#include <string_view>

namespace floodit::cli {
namespace {

struct Binding {
  Command command;
  std::string_view name;
  char letter;
  char mark;
};

constexpr std::array<Binding, 6> bindings = {{{Command::undo, "undo", 'u', '<'},
                                              {Command::redo, "redo", 'r', '>'},
                                              {Command::restart, "restart", 's', '^'},
                                              {Command::hint, "hint", 'h', '?'},
                                              {Command::next, "next board", 'n', '+'},
                                              {Command::quit, "quit", 'q', '!'}}};

// The commands' letters come last.
constexpr std::string_view spare_keys =
    "abcdefgijklmoptvwxyz1234567890ABCDEFGIJKLMOPTVWXYZhnrsuqHNRSUQ";
static_assert(spare_keys.size() == Keys::most_colors);

int other_case(int key) {
  const int lower = key | ('a' - 'A');
  return lower >= 'a' && lower <= 'z' ? key ^ ('a' - 'A') : key;
}

}  // namespace

Keys::Keys(const std::vector<Swatch>& swatches) {
  constexpr char none = ' ';
  for (const Swatch& swatch : swatches) {
    color_keys_ += swatch.symbol.size() == 1 ? swatch.symbol[0] : none;
  }
  for (char& key : color_keys_) {
    if (key == none) {
      key = spare_keys[spare_keys.find_first_not_of(color_keys_)];
    }
  }
}

std::optional<Color> Keys::color(int key) const {
  for (const int wanted : {key, other_case(key)}) {
    for (Color color = 0; color < color_keys_.size(); ++color) {
      if (color_keys_[color] == wanted) {
        return color;
      }
    }
  }
  return std::nullopt;
}

std::optional<Command> Keys::command(int key) const {
  constexpr int control_d = 4;
  constexpr int backspace = 127;
  if (key == control_d) {
    return Command::quit;
  }
  if (key == backspace || key == '\b') {
    return Command::undo;
  }
  for (const Binding& binding : bindings) {
    const bool is_letter = key == binding.letter || other_case(key) == binding.letter;
    if (key == binding.mark || (is_letter && !color(key))) {
      return binding.command;
    }
  }
  return std::nullopt;
}

std::vector<std::string> Keys::help() const {
  std::vector<std::string> items;
  items.reserve(bindings.size());
  for (const Binding& binding : bindings) {
    items.push_back(
        fmt::format("{} {}", color(binding.letter) ? binding.mark : binding.letter, binding.name));
  }
  return items;
}

}  // namespace floodit::cli
