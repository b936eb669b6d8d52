#include "screenshot/candidates.hpp"

#include "screenshot/backdrop.hpp"
#include "screenshot/credibility.hpp"
#include "screenshot/extent.hpp"
#include "screenshot/misfit.hpp"
#include "screenshot/refine.hpp"

namespace floodit::detail::screenshot {
namespace {

/// How the colour changes between neighbouring cells that differ.
struct Borders {
  int count = 0;
  /// Not a gradient.
  int abrupt = 0;
  /// Nearer to one centre than to the other.
  int lopsided = 0;
};

Borders survey_borders(const Pixels& pixels, const Candidate& candidate) {
  Borders borders;
  const auto survey = [&](int x, int y, int dx, int dy) {
    const Cell& from = candidate.cells.at(x - dx, y - dy);
    const Cell& to = candidate.cells.at(x, y);
    if (!differ(from, to)) {
      return;
    }
    const auto at = [&](double offset) {
      return probe(pixels, candidate.lattice.across.pixel(x + 0.5 + (offset - 0.5) * dx),
                   candidate.lattice.down.pixel(y + 0.5 + (offset - 0.5) * dy))
          .value_or(Rgb{});
    };
    const int step = contrast(from.color, to.color);
    ++borders.count;
    borders.abrupt += static_cast<int>(2 * contrast(at(-0.16), at(0.16)) > step);
    borders.lopsided += static_cast<int>((3 * contrast(at(-0.05), from.color) < step) !=
                                         (3 * contrast(at(0.05), to.color) < step));
  };
  const int columns = candidate.cells.width();
  const int rows = candidate.cells.height();
  for_each_point({1, 0, columns - 1, rows}, [&](int x, int y) { survey(x, y, 1, 0); });
  for_each_point({0, 1, columns, rows - 1}, [&](int x, int y) { survey(x, y, 0, 1); });
  return borders;
}

/// The length of the borders between regions is the same for a lattice and for its subdivisions,
/// so the pitch weighs a little more than that: the coarsest lattice that fits wins, and so does a
/// board over its own icon.
void assess(const Pixels& pixels, Candidate& candidate, const ScreenshotOptions& options) {
  const Cells& cells = candidate.cells;
  double clear = 0;
  double purity = 0;
  double backdrop = 0;
  for_each_point(bounds_of(cells), [&](int x, int y) {
    const Cell& cell = cells.at(x, y);
    clear += cell.clear ? 1 : 0;
    backdrop += cell.backdrop ? 1 : 0;
    purity += static_cast<double>(cell.purity);
  });
  const Borders borders = survey_borders(pixels, candidate);
  candidate.changes = borders.count;
  const double count = area_of(bounds_of(cells));
  candidate.unclear = static_cast<int>(count - clear);
  candidate.color_count = rough_palette(cells, bounds_of(cells)).size();
  const auto colors = static_cast<double>(candidate.color_count);
  const double usual_colors = std::max(14.0, options.colors.value_or(0) + 2.0);
  if (!candidate.dictated &&
      (clear < 0.8 * count || 3 * borders.abrupt < borders.count || colors > 2.5 * usual_colors)) {
    return;
  }
  candidate.misfit = measure_misfit(pixels, candidate.lattice, cells);
  const double across = candidate.lattice.across.pitch;
  const double down = candidate.lattice.down.pitch;
  const double squareness = std::min(across, down) / std::max(across, down);
  // A handful of buttons makes a tidy little board too.
  const double credibility = candidate.changes / (candidate.changes + 12.0);
  candidate.score = (borders.count - 0.4 * borders.lopsided) * credibility *
                    std::pow(candidate.lattice.cell_area(), 0.75) * squareness *
                    std::pow((clear - backdrop / 16) / count, 6) * purity / count *
                    std::pow(usual_colors / std::max(colors, usual_colors), 2) /
                    (1 + std::pow(candidate.misfit / 0.08, 2));
  candidate.score /= looks_like_panels(candidate) ? 4 : 1;
}

Candidate cut_out(const Lattice& lattice, const Cells& cells, const Rectangle& extent) {
  const auto cell_at = [&](int x, int y) { return cells.at(extent.x + x, extent.y + y); };
  return {{{lattice.across.pixel(extent.x), lattice.across.pitch, extent.width},
           {lattice.down.pixel(extent.y), lattice.down.pitch, extent.height}},
          Cells::of(extent.width, extent.height, cell_at)};
}

bool coincide(const Axis& a, const Axis& b) {
  const double slack = 0.04 * a.pitch;
  return a.count == b.count && std::abs(a.origin - b.origin) < slack &&
         std::abs(a.pixel(a.count) - b.pixel(b.count)) < slack;
}

bool is_convincing(const Candidate& candidate, int least_changes) {
  return candidate.changes >= least_changes && 12 * candidate.unclear <= candidate.changes &&
         candidate.misfit < 0.08 && !looks_like_panels(candidate);
}

/// Whether the lattice is too fine to hold anything better than text and icons.
bool outclasses(const Candidate& best, const Lattice& lattice) {
  const double ratio = best.lattice.cell_area() / lattice.cell_area();
  return (ratio > 16 && is_convincing(best, 30)) || (ratio > 150 && is_convincing(best, 12));
}

class Search {
 public:
  Search(const Pixels& pixels, const ScreenshotOptions& options)
      : pixels_(pixels), options_(options) {}

  /// Coarsest first, so that a convincing board spares the cost of the finest lattices.
  void consider_all(std::vector<Lattice> lattices) {
    std::stable_sort(lattices.begin(), lattices.end(), [](const Lattice& a, const Lattice& b) {
      return a.cell_area() > b.cell_area();
    });
    for (const Lattice& lattice : lattices) {
      if (ranking_.empty() || !outclasses(ranking_.front(), lattice)) {
        consider(lattice);
      }
    }
  }

  void consider(const Lattice& lattice) {
    if (lattice.across.count < 1 || lattice.down.count < 1 ||
        std::any_of(tried_.begin(), tried_.end(), [&](const Lattice& other) {
          return coincide(lattice.across, other.across) && coincide(lattice.down, other.down);
        })) {
      return;
    }
    tried_.push_back(lattice);
    Cells cells = sample_cells(pixels_, lattice);
    mark_backdrop(pixels_, lattice, cells);
    const Rectangle found = find_extent(pixels_, lattice, cells);
    const int columns = options_.columns.value_or(found.width);
    const int rows = options_.rows.value_or(found.height);
    if ((!options_.columns && columns < smallest_side) ||
        (!options_.rows && rows < smallest_side)) {
      return;
    }
    const bool fits = columns == found.width && rows == found.height;
    const Rectangle extent = fits ? found : resize_extent(cells, found, columns, rows);
    if (area_of(extent) > 0) {
      Candidate candidate = cut_out(lattice, cells, extent);
      assess(pixels_, candidate, options_);
      candidate.score *= static_cast<double>(shared_area(found, extent)) /
                         std::max(area_of(found), area_of(extent));
      if (candidate.score > 0) {
        keep(std::move(candidate));
      }
    }
  }

  /// Takes the whole picture for the board.
  void dictate(int columns, int rows) {
    const Lattice lattice = even_lattice(pixels_, columns, rows);
    Candidate candidate{lattice, sample_cells(pixels_, lattice)};
    candidate.dictated = true;
    assess(pixels_, candidate, options_);
    candidate.score *= 1.02;
    keep(std::move(candidate));
  }

  [[nodiscard]] const std::vector<Candidate>& ranking() const { return ranking_; }

 private:
  static constexpr int smallest_side = 3;

  void keep(Candidate candidate) {
    const auto place = std::find_if(ranking_.begin(), ranking_.end(), [&](const Candidate& other) {
      return other.score < candidate.score;
    });
    ranking_.insert(place, std::move(candidate));
  }

  const Pixels& pixels_;
  const ScreenshotOptions& options_;
  std::vector<Lattice> tried_;
  std::vector<Candidate> ranking_;
};

/// A picture that is nothing but the board needs no patches to be found.
void consider_even_lattices(Search& search, const Pixels& pixels) {
  constexpr int most_cells = 30;
  const int longer = std::max(pixels.width(), pixels.height());
  for (int count = 3; count <= std::min(most_cells, longer / 4); ++count) {
    const double columns = static_cast<double>(pixels.width()) * count / longer;
    const double rows = static_cast<double>(pixels.height()) * count / longer;
    const double fewer = std::min(columns, rows);
    if (fewer >= 1 && std::abs(fewer - std::round(fewer)) < 0.1) {
      search.consider(even_lattice(pixels, nearest_integer(columns), nearest_integer(rows)));
    }
  }
}

/// Cells whose patches mislead, being striped or split by a symbol, still show as a subdivision.
void consider_multiples(Search& search, Lattice fine, const Pixels& pixels) {
  for (int factor = 2; factor <= 8; ++factor) {
    const auto widen = [&](const Axis& axis, int length) {
      return cover(axis.origin, axis.pitch * factor, length);
    };
    if (std::min(fine.across.count, fine.down.count) >= 3 * factor) {
      search.consider({widen(fine.across, pixels.width()), widen(fine.down, pixels.height())});
    }
  }
  // A glossy tile has a light half and a dark one.
  if (std::abs(fine.across.pitch / fine.down.pitch - 2) < 0.2) {
    search.consider({cover(fine.across.origin, fine.across.pitch, pixels.width()),
                     cover(fine.down.origin, 2 * fine.down.pitch, pixels.height())});
  }
}

void consider_refinements(Search& search, const Pixels& pixels) {
  constexpr std::size_t leaders = 3;
  constexpr double hopeless_misfit = 0.2;
  std::vector<Lattice> lattices;
  for (std::size_t rank = 0; rank < std::min(leaders, search.ranking().size()); ++rank) {
    const Candidate& leader = search.ranking()[rank];
    if (leader.misfit > hopeless_misfit || looks_like_panels(leader)) {
      continue;
    }
    const Axis& across = leader.lattice.across;
    const Axis& down = leader.lattice.down;
    lattices.push_back(refine_lattice(pixels, leader));
    // Cells that are nearly square are more likely square, with one pitch measured badly.
    if (const double skew = std::abs(across.pitch / down.pitch - 1); skew > 0.015 && skew < 0.15) {
      const auto square = [&](double pitch) {
        return Lattice{cover(across.pixel(std::floor(across.count / 2.0)), pitch, pixels.width()),
                       cover(down.pixel(std::floor(down.count / 2.0)), pitch, pixels.height())};
      };
      lattices.insert(lattices.end(), {square(across.pitch), square(down.pitch)});
    }
  }
  search.consider_all(std::move(lattices));
}

/// A finer lattice sees symbols, bevels and gaps as cells, and so finds more changes. But if large
/// cells are clear as well as varied, they are the true ones: those of a lattice that is too coarse
/// would straddle the edges.
bool explains(const Candidate& coarse, const Candidate& fine) {
  return is_convincing(coarse, 10) &&
         coarse.lattice.across.pitch >
             1.4 * std::min(fine.lattice.across.pitch, fine.lattice.down.pitch) &&
         coarse.lattice.across.pitch > 0.95 * fine.lattice.across.pitch &&
         coarse.lattice.down.pitch > 1.4 * fine.lattice.down.pitch &&
         coarse.color_count <= fine.color_count + 1 &&
         shared_area(coarse.area(), fine.area()) >= 0.6 * area_of(fine.area()) &&
         coarse.score > 0.03 * fine.score;
}

std::vector<Candidate> without_subdivisions(const std::vector<Candidate>& ranking) {
  std::vector<Candidate> kept;
  for (const Candidate& fine : ranking) {
    if (std::none_of(ranking.begin(), ranking.end(),
                     [&](const Candidate& coarse) { return explains(coarse, fine); })) {
      kept.push_back(fine);
    }
  }
  return kept;
}

}  // namespace

std::vector<Candidate> find_candidates(const Pixels& pixels, const LatticeFinder& finder,
                                       const ScreenshotOptions& options) {
  Search search(pixels, options);
  search.consider_all(finder.propose(bounds_of(pixels)));
  if (!search.ranking().empty()) {
    // Once more without the buttons and text, which pull the lattice askew, and then wherever there
    // is room for a second board that the first has drowned out.
    const Rectangle found = search.ranking().front().area();
    search.consider_all(finder.propose(found));
    const int right = found.x + found.width;
    const int bottom = found.y + found.height;
    for (const Rectangle& part :
         {Rectangle{0, 0, pixels.width(), found.y}, Rectangle{0, 0, found.x, pixels.height()},
          Rectangle{0, bottom, pixels.width(), pixels.height() - bottom},
          Rectangle{right, 0, pixels.width() - right, pixels.height()}}) {
      if (4 * part.width >= 3 * found.width && 4 * part.height >= 3 * found.height) {
        search.consider_all(finder.propose(part));
      }
    }
    // Twice, since a better lattice takes in more cells, which give a better lattice still.
    consider_refinements(search, pixels);
    consider_refinements(search, pixels);
    consider_multiples(search, search.ranking().front().lattice, pixels);
  }
  consider_even_lattices(search, pixels);
  if (options.columns && options.rows && *options.columns <= pixels.width() &&
      *options.rows <= pixels.height()) {
    if (options.crop) {
      search.dictate(*options.columns, *options.rows);
    } else {
      search.consider(even_lattice(pixels, *options.columns, *options.rows));
    }
  }
  return without_subdivisions(search.ranking());
}

}  // namespace floodit::detail::screenshot
