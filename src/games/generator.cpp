// Seeds are promised to give these boards for good: change nothing that a board depends on.
#include <algorithm>
#include <floodit/generate.hpp>
#include <stdexcept>

namespace floodit {
namespace {

/// SplitMix64, by Steele, Lea and Flood.
class Random {
 public:
  explicit Random(std::uint64_t state) : state_(state) {}

  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30U) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27U) * 0x94D049BB133111EB;
    return mixed ^ mixed >> 31U;
  }

 private:
  std::uint64_t state_;
};

}  // namespace

Board random_board(const Recipe& recipe, std::uint64_t number) {
  const std::int64_t size = std::int64_t{recipe.rows} * recipe.columns;
  if (recipe.rows < 1 || size < 2 || size > static_cast<std::int64_t>(max_cells)) {
    throw std::invalid_argument("a random board needs 2 to " + std::to_string(max_cells) +
                                " cells");
  }
  if (recipe.colors < 2 || recipe.colors > static_cast<int>(max_colors)) {
    throw std::invalid_argument("a random board needs 2 to " + std::to_string(max_colors) +
                                " colours");
  }
  Random random(Random(Random(recipe.seed).next() + number).next());
  std::vector<Color> cells(static_cast<std::size_t>(size));
  while (std::count(cells.begin(), cells.end(), cells[0]) == size) {
    for (Color& cell : cells) {
      cell = static_cast<Color>(random.next() % static_cast<std::uint64_t>(recipe.colors));
    }
  }
  std::vector<std::string> names;
  for (int color = 1; color <= recipe.colors; ++color) {
    names.push_back(std::to_string(color));
  }
  return {recipe.rows, recipe.columns, std::move(cells), std::move(names)};
}

}  // namespace floodit
