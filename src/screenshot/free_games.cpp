#include "screenshot/free_games.hpp"

#include "screenshot/doubts.hpp"
#include "screenshot/gloss.hpp"
#include "screenshot/paper.hpp"
#include "screenshot/start.hpp"

namespace floodit::detail::screenshot {
namespace {

struct KnownGame {
  const char* name;
  /// Columns and rows. Every level has the same, though the screen may be turned.
  std::vector<Point> sizes;
  Ruling (*find_lines)(const Pixels&);
  std::optional<Screenshot> (*read)(const Pixels&, const Ruling&, Point, std::optional<int>);
};

std::vector<Point> sizes_to_try(const KnownGame& game, const ScreenshotOptions& options) {
  constexpr int most_cells = 400;
  std::vector<Point> sizes = game.sizes;
  if (options.columns && options.rows) {
    sizes = {{*options.columns, *options.rows}};
  }
  std::erase_if(sizes, [&](Point size) {
    return size != Point{options.columns.value_or(size.x), options.rows.value_or(size.y)} ||
           std::min(size.x, size.y) < 4 || size.x * size.y > most_cells;
  });
  return sizes;
}

/// The looks alone do not make a game.
void weigh_game(const KnownGame& game, Point size, Screenshot& shot) {
  if (shot.board.rules().free &&
      std::find(game.sizes.begin(), game.sizes.end(), size) == game.sizes.end()) {
    shot.board.set_rules({});
    std::erase_if(shot.remarks, [](const Remark& doubt) {
      return advises(doubt, goal_option) || advises(doubt, start_option);
    });
    shot.remarks.push_back(doubt_fixed_game(game.name));
  }
}

}  // namespace

std::optional<Screenshot> read_free_game(const Pixels& pixels, const ScreenshotOptions& options) {
  // These boards have few cells, and so large ones.
  constexpr int working_side = 1200;
  const int factor = 1 + (std::max(pixels.width(), pixels.height()) - 1) / working_side;
  const Pixels shrunk = factor > 1 ? shrink(pixels, factor) : Pixels();
  const Pixels& view = factor > 1 ? shrunk : pixels;
  if (std::min(view.width(), view.height()) < 40) {
    return std::nullopt;
  }
  for (const KnownGame& game :
       {KnownGame{gloss_game, {{10, 8}, {8, 10}}, ruling_of_gaps, read_gloss},
        KnownGame{paper_game, {{10, 16}, {16, 10}}, ruling_of_creases, read_paper}}) {
    const Ruling ruling = game.find_lines(view);
    for (const Point size : sizes_to_try(game, options)) {
      if (auto shot = game.read(view, ruling, size, options.colors)) {
        const auto [x, y, width, height] = shot->area;
        shot->area = {x * factor, y * factor, width * factor, height * factor};
        weigh_game(game, size, *shot);
        return shot;
      }
    }
  }
  return std::nullopt;
}

}  // namespace floodit::detail::screenshot
