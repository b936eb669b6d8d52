#pragma once

#include <floodit/render.hpp>
#include <optional>
#include <string>
#include <vector>

#include "picture/board_drawer.hpp"

namespace floodit::detail::picture {

/// What each step of a game shows. Step k is the board after k moves. In the fixed game it tells
/// of the move that led there; in the free game, of the move to make, since the player must find
/// its cell on the board as it is before.
class Story {
 public:
  /// Throws as `replay` does.
  Story(const Board& board, const RenderOptions& options);

  /// With the start that the first tap chose, if it did.
  [[nodiscard]] const Board& opening() const { return opening_; }
  [[nodiscard]] const std::vector<Tap>& taps() const { return taps_; }
  [[nodiscard]] std::size_t step_count() const { return taps_.size() + 1; }
  [[nodiscard]] bool chose_start() const { return chose_start_; }

  /// The index of the move that a step tells of.
  [[nodiscard]] std::optional<std::size_t> move_of(std::size_t step) const;
  [[nodiscard]] std::string caption(std::size_t step) const;
  [[nodiscard]] Marks marks(std::size_t step) const;
  /// "3,4" in the free game, and else empty.
  [[nodiscard]] std::string place(const Tap& tap) const;

 private:
  std::vector<Tap> taps_;
  Board opening_;
  bool chose_start_;
};

}  // namespace floodit::detail::picture
