#include "board/replay.hpp"

#include <gtest/gtest.h>

#include "support.hpp"

namespace floodit::test {
namespace {

/// The region of a cell of a plain rectangle, grown by sweeps until none adds to it.
std::vector<bool> swept_region(const std::vector<Color>& cells, std::size_t columns,
                               std::size_t seed) {
  std::vector<bool> inside(cells.size());
  inside[seed] = true;
  for (std::vector<bool> before; before != inside;) {
    before = inside;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
      const bool touches = (cell % columns > 0 && inside[cell - 1]) ||
                           ((cell + 1) % columns > 0 && inside[cell + 1]) ||
                           (cell >= columns && inside[cell - columns]) ||
                           (cell + columns < cells.size() && inside[cell + columns]);
      inside[cell] = inside[cell] || (touches && cells[cell] == cells[seed]);
    }
  }
  return inside;
}

TEST(Replay, AgreesWithRepaintingInFewColorsAndMany) {
  Boards boards(41);
  for (int count = 0; count < sampled(120); ++count) {
    const bool is_free = count % 4 > 0;
    Board board =
        boards.random(boards.between(1, 7), boards.between(1, 7), count % 3 == 0 ? 4 : 40);
    board.set_rules({.free = is_free});
    const auto columns = static_cast<std::size_t>(board.columns());
    std::vector<Color> cells = board.cells();
    const auto any_cell = [&] {
      return static_cast<std::size_t>(boards.between(0, static_cast<int>(cells.size()) - 1));
    };
    for (std::vector<Tap> taps; taps.size() < 60;) {
      const std::size_t tapped = is_free ? any_cell() : 0;
      taps.push_back({detail::position_of(board, tapped), cells[any_cell()]});
      const std::vector<bool> before = swept_region(cells, columns, tapped);
      std::transform(cells.begin(), cells.end(), before.begin(), cells.begin(),
                     [&](Color color, bool inside) { return inside ? taps.back().color : color; });
      const std::vector<bool> after = swept_region(cells, columns, tapped);
      const detail::Replayed game(board, taps);
      ASSERT_EQ(game.position().cells(), cells) << count;
      ASSERT_EQ(game.patches().held(), after) << count;
      ASSERT_EQ(game.gained(taps.size() - 1), before != after) << count;
    }
  }
}

TEST(Estimate, SettlesOnlyALimitOutsideItsDoubt) {
  const Estimate range{23, 25};
  EXPECT_EQ(range.within(22), false);
  EXPECT_EQ(range.within(23), std::nullopt);
  EXPECT_EQ(range.within(24), std::nullopt);
  EXPECT_EQ(range.within(25), true);
  EXPECT_EQ(range + 2, (Estimate{25, 27}));
}

}  // namespace
}  // namespace floodit::test
