#pragma once

#include <floodit/formats.hpp>
#include <map>
#include <string>
#include <vector>

#include "formats/lines.hpp"

namespace floodit::detail {

/// Lines above a board that are not cells. What they state is never dropped in silence.
class Title {
 public:
  void add(const Line& line);
  /// For a line that states nothing, such as labels.
  void pass() { ++count_; }

  /// Applies a move limit, and doubts each other rule that it names unless the board or an option
  /// has settled it. That goes for every board below it. Of the first, it also doubts a row or
  /// another size in the title.
  void doubt(Puzzle& puzzle, const ReadOptions& options);

 private:
  std::size_t count_ = 0;
  std::optional<int> limit_;
  /// The first line to name each rule, by the rule's place in its list.
  std::map<std::size_t, std::string> rules_;
  std::vector<std::string> unchecked_;
};

}  // namespace floodit::detail
