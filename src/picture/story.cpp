#include "picture/story.hpp"

#include <floodit/verify.hpp>

#include "base/spelling.hpp"
#include "board/places.hpp"
#include "board/replay.hpp"

namespace floodit::detail::picture {
namespace {

std::vector<Tap> taps_to_draw(const Board& board, const RenderOptions& options) {
  return options.taps.empty() ? taps_of(board, options.moves) : options.taps;
}

}  // namespace

Story::Story(const Board& board, const RenderOptions& options)
    : taps_(taps_to_draw(board, options)),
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

namespace floodit {

std::string moves_in_words(const Board& board, const RenderOptions& options) {
  const std::vector<Tap> taps = detail::picture::taps_to_draw(board, options);
  const std::string moves = detail::counted(taps.size(), "move");
  if (const Verdict verdict = replay(board, taps).verdict; !verdict.solved()) {
    return moves + " as given: " + detail::counted(verdict.cells_left, "cell") + " left";
  }
  // A bound that these very moves refute is another board's.
  const auto solved_at = static_cast<int>(detail::first_solved(board, taps).value_or(0));
  if (!options.lower_bound || *options.lower_bound > solved_at) {
    return moves + " as given: solved, not checked for optimality";
  }
  return *options.lower_bound == std::ssize(taps) ? moves + ", proved optimal"
                                                  : moves + ", not proved optimal (at least " +
                                                        std::to_string(*options.lower_bound) + ")";
}

}  // namespace floodit
