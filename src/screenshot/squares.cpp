#include "screenshot/squares.hpp"

#include "colors/everyday_names.hpp"
#include "screenshot/credibility.hpp"
#include "screenshot/doubts.hpp"
#include "screenshot/free_games.hpp"
#include "screenshot/hexagons.hpp"
#include "screenshot/highlight.hpp"
#include "screenshot/marks.hpp"
#include "screenshot/start.hpp"
#include "screenshot/surroundings.hpp"

namespace floodit::detail::screenshot {
namespace {

/// Best first, and at least one.
std::vector<Candidate> find_boards(const Pixels& pixels, const ScreenshotOptions& options) {
  const LatticeFinder finder(pixels);
  std::vector<Candidate> candidates = find_candidates(pixels, finder, options);
  bool credible = false;
  if (!candidates.empty()) {
    Candidate& best = candidates.front();
    see_past_marks(pixels, best.lattice, best.cells);
    credible = is_credible(best, bounds_of(pixels));
  }
  const bool sized = options.rows && options.columns;
  const double honeycomb = honeycomb_area(finder);
  const bool hexagons = credible ? 4 * honeycomb > area_of(candidates.front().area())
                                 : honeycomb > 0 || shows_hexagons(pixels, finder);
  if (hexagons && !(sized && options.crop)) {
    throw InputError(0, "the cells seem to be hexagons, and only a square grid can be read");
  }
  if (candidates.empty() || !(credible || sized)) {
    throw InputError(0, options.rows || options.columns
                            ? "found no board of that size in the picture"
                            : "found no board in the picture");
  }
  return candidates;
}

/// The board of the first of `candidates`, with its area in `pixels`.
Screenshot read_cells(const Pixels& pixels, std::vector<Candidate> candidates,
                      const ScreenshotOptions& options) {
  Candidate& best = candidates.front();
  const auto screen = screen_color(pixels, best.lattice, best.cells, bounds_of(best.cells));
  const auto highlight_doubt = undo_highlight(best.cells, screen, options.colors);
  const Clusters clusters = cluster_colors(best.cells, options.colors);
  Screenshot found{
      colored_board(best.cells.height(), best.cells.width(), clusters.cells, clusters.colors),
      best.area()};

  found.remarks = doubt_layout(pixels, candidates, clusters, options);
  for (Remark& doubt : doubt_colors(best.cells, clusters, options.colors)) {
    found.remarks.push_back(std::move(doubt));
  }
  const auto ringed = find_ringed_cell(pixels, best.lattice, best.cells);
  for (const auto& doubt : {highlight_doubt, doubt_start(found.board, ringed)}) {
    if (doubt) {
      found.remarks.push_back(*doubt);
    }
  }
  return found;
}

}  // namespace

Screenshot read_squares(const Pixels& pixels, const ScreenshotOptions& options) {
  auto level = read_free_game(pixels, options);
  return level ? std::move(*level) : read_cells(pixels, find_boards(pixels, options), options);
}

}  // namespace floodit::detail::screenshot
