#pragma once

#include <floodit/floodit.hpp>
#include <optional>
#include <string>
#include <vector>

namespace floodit::cli {

enum class Command { undo, redo, restart, hint, next, quit };

/// Colours have letters and digits. Each command has a punctuation mark, and also a letter unless
/// a colour has it, so that a board of red, green and blue is played with r, g and b.
class Keys {
 public:
  static constexpr std::size_t most_colors = 62;

  /// Requires at most `most_colors`.
  explicit Keys(const std::vector<Swatch>& swatches);

  [[nodiscard]] char of(Color color) const { return color_keys_[color]; }
  /// A letter's other case serves too, if no colour has it.
  [[nodiscard]] std::optional<Color> color(int key) const;
  [[nodiscard]] std::optional<Command> command(int key) const;
  /// "u undo" and so on.
  [[nodiscard]] std::vector<std::string> help() const;

 private:
  std::string color_keys_;
};

}  // namespace floodit::cli
