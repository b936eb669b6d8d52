// A board has slanting edges, and no level ones but its top and bottom. Blank or flooded parts show
// neither, so a frame of the expected size is preferred to the one that scores best.
#include "screenshot/triangles/frame.hpp"

#include <tuple>

namespace floodit::detail::screenshot::triangles {
namespace {

/// The size of every level of KAMI 2, with its blanks.
constexpr int level_rows = 29;
constexpr int level_columns = 10;

constexpr int edge_worth = 10;

/// What the slanting side between two halves says for their being on the board.
int worth_of_side(const Facet& above, const Facet& below) {
  if (!above.seen || !below.seen) {
    return 0;
  }
  if (!above.even || !below.even) {
    return -edge_worth;
  }
  const int step = contrast(above.color, below.color);
  return step > 24 ? edge_worth : (step > 2 ? edge_worth / 3 : 0);
}

class FrameScorer {
 public:
  explicit FrameScorer(const Raster<Halves>& halves)
      : sides_(halves,
               [&](int x, int y) {
                 return y == 0 ? 0
                               : worth_of_side(halves.at(x, y - 1).lower, halves.at(x, y).upper);
               }),
        clashes_(halves, [&](int x, int y) { return halves.at(x, y).clash() ? 1 : 0; }),
        unseen_(halves, [&](int x, int y) {
          return halves.at(x, y).upper.seen || halves.at(x, y).lower.seen ? 0 : 1;
        }) {}

  [[nodiscard]] bool is_seen(const Rectangle& box) const { return unseen_.in(box) == 0; }

  [[nodiscard]] int inside(const Rectangle& box) const {
    if (box.width < 1 || box.height < 2) {
      return 0;
    }
    return sides_.in({box.x, box.y + 1, box.width, box.height - 1}) -
           edge_worth * clashes_.in({box.x, box.y + 1, box.width, box.height - 2});
  }

  [[nodiscard]] int score(const Rectangle& box) const {
    return inside(box) + (clashes(box, 0) + clashes(box, box.height - 1)) * edge_worth / 3;
  }

  /// Whether a level edge runs through it, as the top of the buttons does.
  [[nodiscard]] bool is_crossed(const Rectangle& box) const {
    for (int row = 1; row < box.height - 1; ++row) {
      if (2 * clashes(box, row) > box.width) {
        return true;
      }
    }
    return false;
  }

 private:
  [[nodiscard]] int clashes(const Rectangle& box, int row) const {
    return clashes_.in({box.x, box.y + row, box.width, 1});
  }

  Totals sides_;
  Totals clashes_;
  Totals unseen_;
};

/// The best frame with this many rows and columns, or any number where none is given. Of equals, it
/// is the smallest, and then the nearest to the middle.
std::optional<Rectangle> best_frame(const FrameScorer& scorer, const Rectangle& all,
                                    std::optional<int> rows, std::optional<int> columns) {
  std::optional<Rectangle> best;
  std::tuple<int, int, int> highest;
  const auto consider = [&](const Rectangle& box) {
    const std::tuple rank{scorer.score(box), -area_of(box),
                          -std::abs(2 * box.x + box.width - all.width)};
    if ((!best || rank > highest) && scorer.is_seen(box)) {
      best = box;
      highest = rank;
    }
  };
  for_each_point(all, [&](int x, int y) {
    const int widest =
        points_right({x, y}) ? std::min(all.width - x, columns.value_or(all.width)) : 0;
    const int highest_box = std::min(all.height - y, rows.value_or(all.height));
    for (int width = columns.value_or(2); width <= widest; ++width) {
      for (int height = rows.value_or(3); height <= highest_box; ++height) {
        consider({x, y, width, height});
      }
    }
  });
  return best;
}

}  // namespace

std::optional<Frame> find_frame(const Raster<Halves>& halves, const ScreenshotOptions& options) {
  const FrameScorer scorer(halves);
  const Rectangle all = bounds_of(halves);
  const auto evident = best_frame(scorer, all, std::nullopt, std::nullopt);
  if (!evident) {
    return std::nullopt;
  }
  const auto expected = best_frame(scorer, all, options.rows.value_or(level_rows),
                                   options.columns.value_or(level_columns));
  if (expected && !scorer.is_crossed(*expected) &&
      scorer.inside(*evident) - scorer.inside(overlap(*evident, *expected)) < 2 * edge_worth) {
    return Frame{*expected, true};
  }
  const auto other = options.rows || options.columns
                         ? best_frame(scorer, all, options.rows, options.columns)
                         : evident;
  return other ? std::optional(Frame{*other, false}) : std::nullopt;
}

}  // namespace floodit::detail::screenshot::triangles
