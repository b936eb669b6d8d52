#include "screenshot/credibility.hpp"

#include "screenshot/clusters.hpp"

namespace floodit::detail::screenshot {

bool looks_like_panels(const Candidate& candidate) {
  const Cells& cells = candidate.cells;
  const int turns = count_points({1, 1, cells.width() - 1, cells.height() - 1}, [&](int x, int y) {
    const bool upright = differ(cells.at(x - 1, y - 1), cells.at(x, y - 1)) ||
                         differ(cells.at(x - 1, y), cells.at(x, y));
    const bool level = differ(cells.at(x - 1, y - 1), cells.at(x - 1, y)) ||
                       differ(cells.at(x, y - 1), cells.at(x, y));
    return upright && level;
  });
  return 4 * turns < candidate.changes;
}

bool is_credible(const Candidate& candidate, const Rectangle& picture) {
  const Clusters clusters = cluster_colors(candidate.cells, std::nullopt);
  const auto [narrow, wide] =
      std::minmax(candidate.lattice.across.pitch, candidate.lattice.down.pitch);
  const bool smudged = 6 * (candidate.unclear - 1) > candidate.changes;
  const bool color_chart =
      clusters.colors.size() > 16 && 3 * clusters.colors.size() > clusters.cells.size();
  if (looks_like_panels(candidate) || smudged || color_chart || clusters.colors.size() < 2) {
    return false;
  }
  // Letters, logos and grain make small boards, so the less there is to see, the better it must be.
  const bool tidy = clusters.distinct && wide < 1.2 * narrow;
  if (20 * area_of(candidate.area()) < area_of(picture)) {
    const bool bold = narrow >= 16 && clusters.colors.size() >= 3 && clusters.cells.size() >= 25;
    return tidy && candidate.changes >= (bold ? 12 : 36) && candidate.misfit < 0.05;
  }
  if (tidy) {
    return candidate.misfit < 0.1;
  }
  // A window may stretch a board, but a few columns of oblongs are buttons.
  const bool broad = std::min(candidate.cells.width(), candidate.cells.height()) >= 5;
  return candidate.changes >= 24 && wide < (broad ? 2.2 : 1.3) * narrow &&
         candidate.misfit < (narrow < 10 ? 0.04 : 0.1);
}

}  // namespace floodit::detail::screenshot
