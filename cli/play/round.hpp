#pragma once

#include <floodit/floodit.hpp>
#include <string>
#include <vector>

#include "play/arguments.hpp"
#include "play/coach.hpp"
#include "play/screen.hpp"

namespace floodit::cli {

/// The play of one board: what keys do to it, and what is said about it.
class Round {
 public:
  /// Requires an item with a puzzle.
  Round(Item item, const PlayArguments& arguments);

  /// Returns `next` and `quit`, which are the caller's to carry out.
  std::optional<Command> press(int key);
  /// Shown until the next key.
  void tell(std::string notice) { notice_ = std::move(notice); }
  [[nodiscard]] std::vector<std::string> lines(WindowSize window);

  /// Starts the review if one is owed. Returns whether it is still to come.
  bool awaits_review();
  /// For the normal screen: the review if it is ready, or else one line. Empty if no move is made.
  [[nodiscard]] std::string record(bool in_color);
  /// The same as a line of JSON.
  [[nodiscard]] std::string json_record();

 private:
  void play(Color color);
  /// Puts the cursor on the hint's cell, once for each time that a hint is asked for.
  void follow_hint();
  void after_change(bool changed, std::string refusal);
  [[nodiscard]] std::string title() const;
  [[nodiscard]] std::string par_text();
  [[nodiscard]] std::vector<std::string> figures();
  [[nodiscard]] std::string outcome() const;
  [[nodiscard]] std::string hint_message(const Result& hint) const;
  [[nodiscard]] std::string message();

  Item item_;
  Game game_;
  Keys keys_;
  Screen screen_;
  Coach coach_;
  std::string notice_;
  bool wants_hint_ = false;
};

}  // namespace floodit::cli
