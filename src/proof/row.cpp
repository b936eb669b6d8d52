// Works out what a row of regions needs. docs/proofs.md gives the argument.
#include <algorithm>
#include <cstdint>

#include "proof/checks.hpp"

namespace floodit::checker {
namespace {

/// The colours from one end to the other.
std::vector<std::size_t> colors_along(const std::vector<std::size_t>& color, const Links& neighbors,
                                      const Lines& lines) {
  constexpr std::size_t most_regions = 16384;
  lines.require(color.size() <= most_regions, "the row is too long");
  const std::vector<std::size_t> from_any = distances_to(0, neighbors);
  const auto end = std::max_element(from_any.begin(), from_any.end()) - from_any.begin();
  const std::vector<std::size_t> places = distances_to(static_cast<std::size_t>(end), neighbors);
  // With one region at each distance, none can touch any but those next to it.
  lines.require(
      color.size() > 1 && *std::max_element(places.begin(), places.end()) == color.size() - 1,
      "the regions are not in a row");
  std::vector<std::size_t> along(color.size());
  for (std::size_t region = 0; region < color.size(); ++region) {
    along[places[region]] = color[region];
  }
  return along;
}

/// The fewest moves of one flood, from any start, that take in every place from `begin` to `end`.
std::size_t moves_to_flood(const std::vector<std::size_t>& along, std::size_t begin,
                           std::size_t end) {
  // For each first place, the moves up to the last place, and up to the one before.
  std::vector<std::size_t> moves(end);
  std::vector<std::size_t> shorter(end);
  for (std::size_t last = begin + 1; last < end; ++last) {
    moves.swap(shorter);
    moves[last] = 0;
    for (std::size_t first = last; first-- > begin;) {
      moves[first] = 1 + std::min(moves[first + 1], shorter[first]);
      if (along[first] == along[last]) {
        moves[first] = std::min(moves[first], 1 + shorter[first + 1]);
      }
    }
  }
  return moves[begin];
}

}  // namespace

std::size_t check_row(const Regions& regions, Lines& lines) {
  lines.require(lines.next_line() == "row" && lines.at_line_end(), "expected a row");
  const std::vector<std::size_t> along = colors_along(regions.color, regions.neighbors, lines);
  const std::size_t size = along.size();
  std::size_t bound = moves_to_flood(along, 0, size);
  if (regions.goal != none) {
    const std::size_t begin = along.front() == regions.goal ? 1 : 0;
    const std::size_t end = along.back() == regions.goal ? size - 1 : size;
    bound = std::min(bound, moves_to_flood(along, begin, end)) + 1;
  }
  lines.require(lines.next_line() == "bound" && lines.number(lines.next_word()) == bound &&
                    lines.at_line_end(),
                "the bound does not follow");
  return bound;
}

std::vector<std::size_t> needs_of_row(const Island& island, const Lines& lines) {
  const std::vector<std::size_t> along = colors_along(island.color, island.neighbors, lines);
  // For each last place, the most arcs from each place up to there.
  std::vector<std::vector<std::uint16_t>> arcs(along.size());
  arcs[0] = {0};
  for (std::size_t last = 1; last < along.size(); ++last) {
    std::vector<std::uint16_t>& most = arcs[last];
    most.reserve(last + 1);
    most.assign(arcs[last - 1].begin(), arcs[last - 1].end());
    most.push_back(0);
    for (std::size_t start = last - 1; start-- > 0;) {
      const int with_arc = 1 + arcs[last - 1][start + 1];
      // An arc that gains nothing over its own stretch can be swapped for the arcs found there.
      if (along[start] != along[last] || with_arc <= most[start]) {
        continue;
      }
      for (std::size_t first = 0; first <= start; ++first) {
        most[first] =
            std::max(most[first], static_cast<std::uint16_t>(arcs[start][first] + with_arc));
      }
    }
  }
  const std::size_t joins = along.size() - 1;
  std::vector<std::size_t> needs(island.color_numbers.size(), joins - arcs[joins][0] + 1);
  for (std::size_t place = 0; place < along.size(); ++place) {
    needs[along[place]] =
        std::min(needs[along[place]], joins - arcs[place][0] - arcs[joins][place]);
  }
  return needs;
}

}  // namespace floodit::checker
