// Checks a certificate of the free game. docs/proofs.md gives the format and the argument.
#include <algorithm>
#include <numeric>

#include "proof/checks.hpp"

namespace floodit::checker {
namespace {

struct Islands {
  explicit Islands(const Regions& regions)
      : island_of(regions.color.size(), none), place_of(regions.color.size()) {
    for (std::size_t first = 0; first < island_of.size(); ++first) {
      if (island_of[first] != none) {
        continue;
      }
      Island island;
      island_of[first] = all.size();
      std::vector<std::size_t> members = {first};
      for (std::size_t next = 0; next < members.size(); ++next) {
        island.color.push_back(regions.color[members[next]]);
        island.neighbors.emplace_back();
        for (const std::size_t neighbor : regions.neighbors[members[next]]) {
          if (island_of[neighbor] == none) {
            island_of[neighbor] = all.size();
            place_of[neighbor] = members.size();
            members.push_back(neighbor);
          }
          island.neighbors.back().push_back(place_of[neighbor]);
        }
      }
      std::vector<std::size_t>& numbers = island.color_numbers = island.color;
      std::sort(numbers.begin(), numbers.end());
      numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
      for (std::size_t& color : island.color) {
        color = island.color_numbered(color);
      }
      all.push_back(std::move(island));
    }
  }

  std::vector<Island> all;
  /// For each region of the board, its island and its number there.
  std::vector<std::size_t> island_of;
  std::vector<std::size_t> place_of;
};

/// The moves that an island is shown to need.
struct Needs {
  std::size_t to_any = 0;
  /// For each of its colours.
  std::vector<std::size_t> to_color;
};

void raise_to(std::size_t& bound, std::size_t other) { bound = std::max(bound, other); }

class FreeChecker {
 public:
  FreeChecker(const Regions& regions, Lines& lines)
      : regions_(regions), lines_(lines), islands_(regions) {
    for (const Island& island : islands_.all) {
      needs_.push_back({0, std::vector<std::size_t>(island.color_numbers.size())});
    }
  }

  std::size_t check() {
    std::string_view word = lines_.next_line();
    for (; word != "bound"; word = lines_.next_line()) {
      if (word == "outposts") {
        read_outposts();
      } else if (word == "row") {
        read_row();
      } else {
        lines_.require(word == "refute", "expected a claim or the bound");
        read_refutation();
      }
    }
    const std::size_t bound = total();
    lines_.require(lines_.number(lines_.next_word()) == bound && lines_.at_line_end(),
                   "the bound does not follow");
    return bound;
  }

 private:
  [[nodiscard]] std::size_t region_of(std::size_t island, std::string_view cell) const {
    const std::size_t region = region_named(cell, regions_, lines_);
    lines_.require(islands_.island_of[region] == island, "the cell is on another island");
    return islands_.place_of[region];
  }

  [[nodiscard]] std::size_t island_at(std::string_view cell) const {
    return islands_.island_of[region_named(cell, regions_, lines_)];
  }

  void read_outposts() {
    std::string_view cell = lines_.next_word();
    const std::size_t number = island_at(cell);
    const Island& island = islands_.all[number];
    const std::size_t colors = island.color_numbers.size();
    lines_.require(colors > 1, "the island is one colour");
    std::vector<std::size_t> remoteness(island.size());
    std::vector<std::size_t> covers(colors);
    std::vector<std::size_t> order(island.size());
    std::iota(order.begin(), order.end(), 0);
    for (; !cell.empty(); cell = lines_.next_word()) {
      const std::vector<std::size_t> distances =
          distances_to(region_of(number, cell), island.neighbors);
      std::sort(order.begin(), order.end(),
                [&](std::size_t a, std::size_t b) { return distances[a] < distances[b]; });
      std::vector<Stretches> stretches(colors);
      for (const std::size_t region : order) {
        raise_to(remoteness[region], distances[region]);
        stretches[island.color[region]].add(distances[region]);
        raise_to(covers[island.color[region]], stretches[island.color[region]].moves);
      }
    }
    lines_.require(lines_.at_line_end(), "expected a number");
    Needs& needs = needs_[number];
    raise_to(needs.to_any, *std::min_element(remoteness.begin(), remoteness.end()));
    raise_to(needs.to_any, *std::min_element(covers.begin(), covers.end()) + colors - 2);
    for (std::size_t goal = 0; colors == 2 && goal < colors; ++goal) {
      std::size_t least = none;
      for (std::size_t center = 0; center < island.size(); ++center) {
        const std::size_t steps = remoteness[center];
        least = std::min(least, steps + (steps + island.color[center] + goal) % 2);
      }
      raise_to(needs.to_color[goal], least);
    }
  }

  void read_row() {
    const std::size_t number = island_at(lines_.next_word());
    lines_.require(lines_.at_line_end(), "the line is too long");
    const std::vector<std::size_t> found = needs_of_row(islands_.all[number], lines_);
    raise_to(needs_[number].to_any, *std::min_element(found.begin(), found.end()));
    for (std::size_t goal = 0; goal < found.size(); ++goal) {
      raise_to(needs_[number].to_color[goal], found[goal]);
    }
  }

  void read_refutation() {
    const std::size_t number = island_at(lines_.next_word());
    const Island& island = islands_.all[number];
    const std::string_view goal_word = lines_.next_word();
    const std::size_t goal =
        goal_word == "-" ? none : island.color_numbered(lines_.number(goal_word));
    lines_.require(goal_word == "-" || goal != none, "the island has no such colour");
    const std::size_t moves = lines_.number(lines_.next_word());
    lines_.require(lines_.at_line_end(), "the line is too long");
    check_blobs(
        {island, goal, moves, [&](std::string_view cell) { return region_of(number, cell); }},
        lines_);
    raise_to(goal == none ? needs_[number].to_any : needs_[number].to_color[goal], moves + 1);
  }

  /// To end in a colour that it lacks, an island needs one more move than to end in any.
  [[nodiscard]] std::size_t total() const {
    std::size_t to_absent = 0;
    for (const Needs& needs : needs_) {
      to_absent += needs.to_any + 1;
    }
    std::vector<std::size_t> totals(regions_.of_color.size() + 1, to_absent);
    for (std::size_t number = 0; number < needs_.size(); ++number) {
      const auto& [to_any, to_color] = needs_[number];
      for (std::size_t color = 0; color < to_color.size(); ++color) {
        std::size_t& sum = totals[islands_.all[number].color_numbers[color]];
        sum = sum + std::max(to_any, to_color[color]) - (to_any + 1);
      }
    }
    return regions_.goal == none ? *std::min_element(totals.begin(), totals.end())
                                 : totals[regions_.goal];
  }

  const Regions& regions_;
  Lines& lines_;
  Islands islands_;
  std::vector<Needs> needs_;
};

}  // namespace

std::size_t check_free(const Regions& regions, Lines& lines) {
  return FreeChecker(regions, lines).check();
}

}  // namespace floodit::checker
