// Checks a certificate. docs/proofs.md gives the format and the argument.
#include <algorithm>
#include <bit>
#include <charconv>
#include <floodit/error.hpp>
#include <floodit/proof.hpp>
#include <istream>
#include <map>
#include <utility>

#include "proof/regions.hpp"

namespace floodit {
namespace checker {
namespace {

/// A set of regions, as bits from the first word that has any.
class Set {
 public:
  explicit Set(const std::vector<std::size_t>& regions) {
    const auto [lowest, highest] = std::minmax_element(regions.begin(), regions.end());
    first_word_ = *lowest / 64;
    words_.resize(*highest / 64 + 1 - first_word_);
    for (const std::size_t region : regions) {
      words_[region / 64 - first_word_] |= std::uint64_t{1} << (region % 64);
    }
  }

  template <class Visit>
  void for_each(Visit visit) const {
    for (std::size_t word = 0; word < words_.size(); ++word) {
      for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1) {
        visit(64 * (first_word_ + word) + static_cast<std::size_t>(std::countr_zero(bits)));
      }
    }
  }

 private:
  std::size_t first_word_;
  std::vector<std::uint64_t> words_;
};

/// While `regions` are all untouched, `level` other moves are not enough.
struct Core {
  std::size_t level;
  Set regions;
  /// The regions next to the core.
  Set rim;
};

/// Room for the first line, whose version may grow.
constexpr std::size_t longest_heading = 64;

/// No line need name a cell or a colour twice. With its space a cell takes at most 8 bytes, and a
/// colour with its core 27.
std::size_t longest_line(const Board& board) {
  return 4096 + 16 * board.cells().size() + 32 * board.color_count();
}

class Checker {
 public:
  Checker(const Board& board, std::istream& proof)
      : board_(board),
        regions_(board),
        proof_(proof),
        line_(longest_heading + 1, '\0'),
        in_core_(regions_.color.size()),
        in_rim_(regions_.color.size()),
        color_in_core_(regions_.of_color.size()) {}

  int check() {
    constexpr const char* no_proof = "this is not a floodit proof";
    require(next_line(no_proof) == "floodit-proof", no_proof);
    require(next_word() == "1" && rest_.empty(),
            "this version of the format needs a later floodit");
    line_.resize(longest_line(board_) + 1);
    check_board();
    for (std::string_view word = next_line(); word != "bound"; word = next_line()) {
      require(number(word) == cores_.size() + 1, "a core is missing or out of order");
      add_core();
    }
    const std::size_t bound = check_bound();
    require(next_line() == "end" && rest_.empty(), "expected the end");
    return static_cast<int>(bound);
  }

 private:
  void require(bool holds, const char* cause) const {
    if (!holds) {
      throw InputError(line_number_, cause);
    }
  }

  /// Returns its first word.
  std::string_view next_line(const char* too_long = "the line is too long for this board") {
    ++line_number_;
    proof_.getline(line_.data(), static_cast<std::streamsize>(line_.size()));
    const auto count = static_cast<std::size_t>(proof_.gcount());
    require(!proof_.fail() || count + 1 < line_.size(), too_long);
    rest_ = std::string_view(line_).substr(0, proof_.good() ? count - 1 : count);
    require(proof_.good() || rest_ == "end", "the proof is cut short");
    rest_.remove_suffix(rest_.ends_with('\r') ? 1 : 0);
    return next_word();
  }

  std::string_view next_word() {
    const std::string_view word = rest_.substr(0, rest_.find(' '));
    rest_.remove_prefix(std::min(rest_.size(), word.size() + 1));
    return word;
  }

  [[nodiscard]] std::size_t number(std::string_view word) const {
    std::size_t value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    require(error == std::errc() && end == word.data() + word.size(), "expected a number");
    return value;
  }

  [[nodiscard]] const Core& core_numbered(std::size_t id) const {
    require(id >= 1 && id <= cores_.size(), "it refers to a core that does not come before it");
    return cores_[id - 1];
  }

  /// The argument holds without this, but a mix-up deserves a plain message.
  void check_board() {
    constexpr const char* other = "the proof is for another board";
    require(next_line() == "board", "expected the board");
    for (const int expected :
         {board_.rows(), board_.columns(), board_.start().row, board_.start().column}) {
      require(next_word() == std::to_string(expected), other);
    }
    for (const std::size_t region : regions_.of_cell) {
      require(next_word() == (region == none ? "#" : std::to_string(regions_.color[region])),
              other);
    }
    require(rest_.empty(), other);
  }

  void include(std::size_t region) {
    if (std::exchange(in_core_[region], cores_.size() + 1) != cores_.size() + 1) {
      members_.push_back(region);
    }
  }

  /// `ID DEFAULT COLOUR:CORE... CELL...`. The set is built here, so it holds by construction.
  void add_core() {
    members_.clear();
    const std::size_t fallback = number(next_word());
    std::map<std::size_t, std::size_t> core_for_color;
    while (!rest_.empty()) {
      const std::string_view word = next_word();
      if (const std::size_t colon = word.find(':'); colon != std::string_view::npos) {
        const std::size_t color = number(word.substr(0, colon));
        require(fallback != 0 && color < regions_.of_color.size() &&
                    core_for_color.emplace(color, number(word.substr(colon + 1))).second,
                "a colour is unknown, repeated, or in a core of level 0");
      } else {
        require(number(word) < regions_.of_cell.size() && regions_.of_cell[number(word)] != none,
                "there is no such cell");
        include(regions_.of_cell[number(word)]);
      }
    }
    std::size_t level = 0;
    if (fallback != 0) {
      level = guard(core_numbered(fallback),
                    [&](std::size_t color) { return !core_for_color.contains(color); });
    }
    for (const auto& [color, id] : core_for_color) {
      level = std::min(level, guard(core_numbered(id),
                                    [only = color](std::size_t other) { return other == only; }));
    }
    require(!members_.empty(), "a core is empty");
    const Set rim(sealed_rim());
    cores_.push_back({level, Set(members_), rim});
  }

  /// Includes all that keeps `after` untouched by a move of one of those colours.
  template <class IsPlayed>
  std::size_t guard(const Core& after, IsPlayed is_played) {
    after.regions.for_each([&](std::size_t region) { include(region); });
    after.rim.for_each([&](std::size_t region) {
      if (is_played(regions_.color[region])) {
        include(region);
      }
    });
    return after.level + 1;
  }

  /// Each colour next to the core must be in it, so that no finishing move can touch it.
  std::vector<std::size_t> sealed_rim() {
    const std::size_t id = cores_.size() + 1;
    std::vector<std::size_t> rim;
    for (const std::size_t region : members_) {
      color_in_core_[regions_.color[region]] = id;
      for (const std::size_t next : regions_.neighbors[region]) {
        if (in_core_[next] != id && std::exchange(in_rim_[next], id) != id) {
          rim.push_back(next);
        }
      }
    }
    require(in_core_[regions_.start] != id, "a core includes the start");
    for (const std::size_t region : rim) {
      require(color_in_core_[regions_.color[region]] == id, "a core is not sealed");
    }
    return rim;
  }

  /// `bound CLAIM STEPS CORE`.
  std::size_t check_bound() {
    const std::size_t claim = number(next_word());
    const std::size_t steps = number(next_word());
    const std::size_t id = number(next_word());
    require(rest_.empty(), "the bound has too many words");
    const auto has_regions = [](const auto& regions) { return !regions.empty(); };
    auto proved = static_cast<std::size_t>(
        std::count_if(regions_.of_color.begin(), regions_.of_color.end(), has_regions));
    if (id != 0) {
      const std::vector<bool> touched = regions_.touched_after(steps);
      core_numbered(id).regions.for_each([&](std::size_t region) {
        require(!touched[region], "the last core is already touched");
      });
      proved += steps + core_numbered(id).level + 1;
    } else if (steps > 0) {
      const std::vector<bool> touched = regions_.touched_after(steps - 1);
      require(std::count(touched.begin(), touched.end(), false) > 0,
              "fewer blind steps touch everything");
      proved += steps;
    }
    require(claim == proved, "the bound claimed is not the one that follows");
    return claim;
  }

  const Board& board_;
  Regions regions_;
  std::istream& proof_;
  /// As long as a line may be, and one byte more.
  std::string line_;
  std::string_view rest_;
  std::size_t line_number_ = 0;
  std::vector<Core> cores_;
  // The core being built, and for each region or colour the last core that had it.
  std::vector<std::size_t> members_;
  std::vector<std::size_t> in_core_;
  std::vector<std::size_t> in_rim_;
  std::vector<std::size_t> color_in_core_;
};

}  // namespace
}  // namespace checker

int check_proof(const Board& board, std::istream& proof) {
  board.require_playable();
  return checker::Checker(board, proof).check();
}

}  // namespace floodit
