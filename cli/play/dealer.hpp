#pragma once

#include <deque>
#include <optional>

#include "batch/input.hpp"

namespace floodit::cli {

/// The boards to play: the input's, or else random ones.
class Dealer {
 public:
  /// Random boards have the size and colours of `input.read.screenshot`, or else 14x14 and 6.
  Dealer(const InputOptions& input, std::optional<std::uint64_t> seed);

  /// `std::nullopt` after the last. A board that cannot be played comes as an error.
  /// Throws `Fatal` if the flags make no random board.
  std::optional<Item> next();
  /// Ends a wait for input. For any thread.
  void give_up();

 private:
  std::optional<Item> read();
  Item deal();

  ReadOptions read_;
  Shard shard_;
  Recipe recipe_;
  std::optional<Input> input_;
  std::deque<Item> typed_;
  bool all_typed_ = false;
};

}  // namespace floodit::cli
