#pragma once

#include <floodit/board.hpp>
#include <mutex>
#include <string>
#include <unordered_map>
#include <vector>

namespace floodit::detail {

/// For each colour, a few ASCII letters or digits that stand for no other in any spelling.
std::vector<std::string> color_symbols(const Board& board);

/// A name as a list of moves has it: with no blank or line end.
std::string as_one_word(std::string name);

/// Finds a colour by anything that it is shown as, in constant time.
class ColorFinder {
 public:
  /// The board's own, which its copies share. It is filled at the first use.
  static const ColorFinder& of(const Board& board);

  /// By its name or its symbol, exactly as they are written.
  [[nodiscard]] std::optional<Color> as_written(std::string_view text) const;
  /// Likewise, or else by any spelling of its name, its label or its symbol.
  [[nodiscard]] std::optional<Color> find(std::string_view text) const;

  [[nodiscard]] const std::string& symbol(Color color) const { return symbols_[color]; }
  [[nodiscard]] bool names_are_characters() const { return names_are_characters_; }
  /// The most bytes in a name or a label.
  [[nodiscard]] std::size_t longest() const { return longest_; }

 private:
  void fill(const Board& board);

  std::once_flag filled_;
  std::vector<std::string> symbols_;
  std::unordered_map<std::string, Color> written_;
  std::unordered_map<std::string, Color> by_key_;
  bool names_are_characters_ = true;
  std::size_t longest_ = 0;
};

}  // namespace floodit::detail
