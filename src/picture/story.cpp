#include "picture/story.hpp"

#include <floodit/verify.hpp>

#include "board/places.hpp"

namespace floodit::detail::picture {

Story::Story(const Board& board, const RenderOptions& options)
    : taps_(options.taps.empty() ? taps_of(board, options.moves) : options.taps),
      opening_(replay(board, taps_).board),
      chose_start_(board.rules().best_start && !taps_.empty()) {
  opening_.set_cells(board.cells());
}

std::optional<std::size_t> Story::move_of(std::size_t step) const {
  if (opening_.rules().free) {
    return step < taps_.size() ? std::optional(step) : std::nullopt;
  }
  return step > 0 ? std::optional(step - 1) : std::nullopt;
}

std::string Story::caption(std::size_t step) const {
  if (const std::optional<std::size_t> move = move_of(step)) {
    return "Move " + std::to_string(*move + 1);
  }
  if (step > 0) {
    return "End";
  }
  return chose_start_ ? "Start at " + place_of(opening_, opening_.start()) : "Start";
}

Marks Story::marks(std::size_t step) const {
  if (!opening_.needs_taps()) {
    return {opening_.start()};
  }
  return step < taps_.size() ? Marks{taps_[step].cell, taps_[step].color} : Marks{};
}

std::string Story::place(const Tap& tap) const {
  return opening_.rules().free ? place_of(opening_, tap.cell) : "";
}

}  // namespace floodit::detail::picture
