#pragma once

#include <floodit/floodit.hpp>
#include <string>
#include <vector>

#include "batch/input.hpp"
#include "play/coach.hpp"
#include "play/screen.hpp"

namespace floodit::cli {

/// The play of one board: what keys do to it, and what is said about it.
class Round {
 public:
  /// Requires an item with a puzzle.
  Round(Item item, std::optional<int> move_limit, const Limits& limits);

  /// Returns `next` and `quit`, which are the caller's to carry out.
  std::optional<Command> press(int key);
  /// Shown until the next key.
  void tell(std::string notice) { notice_ = std::move(notice); }
  [[nodiscard]] std::vector<std::string> lines(WindowSize window);

  /// Without any, there is nothing to review or record.
  [[nodiscard]] bool has_moves() const { return !game_.taps().empty(); }
  /// Starts the review. Returns whether it is still to come.
  bool awaits_review();
  /// For the normal screen: the review if it is ready, or else one line.
  [[nodiscard]] std::string record(bool in_color);
  /// The same as a line of JSON.
  [[nodiscard]] std::string json_record();

 private:
  void play(Color color);
  void after_change(bool changed, std::string refusal);
  [[nodiscard]] std::string title() const;
  [[nodiscard]] std::string par_text() const;
  [[nodiscard]] std::vector<std::string> figures() const;
  [[nodiscard]] std::string outcome() const;
  [[nodiscard]] std::string hint_message(const Result& hint) const;
  [[nodiscard]] std::string message() const;

  Item item_;
  Game game_;
  Keys keys_;
  Screen screen_;
  Coach coach_;
  std::string notice_;
  bool wants_hint_ = false;
};

}  // namespace floodit::cli
