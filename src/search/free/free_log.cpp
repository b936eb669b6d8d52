#include "search/free/free_log.hpp"

namespace floodit::detail {

std::string outpost_line(const Island& island, const std::vector<Region>& outposts) {
  std::string text = "outposts";
  for (const Region region : outposts) {
    text += ' ' + std::to_string(island.outer_cell(region));
  }
  return outposts.empty() ? "" : text + '\n';
}

std::string refutation_lines(const Island& island, const Slots& slots, std::optional<Shade> goal,
                             const BlobLayers& kept, const std::vector<Color>& color_numbers) {
  const auto color_word = [&](Shade shade) {
    return std::to_string(color_numbers[island.outer_color(slots.color(shade))]);
  };
  std::string text = "refute " + std::to_string(island.outer_cell(0)) + ' ' +
                     (goal ? color_word(*goal) : "-") + ' ' +
                     std::to_string(kept.layers.size() - 1) + '\n';
  // A region is named by a cell, and any other blob by its place among the lines of its layer.
  std::vector<std::uint32_t> names;
  std::vector<std::size_t> costs(kept.blobs.size());
  for_each_bit(slots.all(),
               [&](std::size_t slot) { names.push_back(island.outer_cell(slots.region(slot))); });
  names.resize(kept.blobs.size());
  for (std::size_t cost = 1; cost < kept.layers.size(); ++cost) {
    text += "layer\n";
    std::uint32_t count = 0;
    const auto write = [&](const char* recoloring, BlobRange range) {
      for (std::uint32_t blob = range.begin; blob < range.end; ++blob) {
        const auto [parent, piece, shade] = kept.blobs.origin(blob);
        text +=
            (piece == Origin::none ? recoloring : "join ") + std::to_string(names[parent]) + ' ';
        text += piece == Origin::none
                    ? color_word(shade)
                    : std::to_string(names[piece]) + ' ' + std::to_string(costs[piece]);
        text += '\n';
        names[blob] = count++;
        costs[blob] = cost;
      }
    };
    for (const BlobRange range : kept.layers[cost].blobs) {
      write("blob ", range);
    }
    for (const Pieces& pieces : kept.layers[cost].pieces) {
      write("piece ", pieces.range);
    }
  }
  return text;
}

}  // namespace floodit::detail
