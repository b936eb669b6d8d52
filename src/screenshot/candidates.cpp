#include "screenshot/candidates.hpp"

#include "screenshot/backdrop.hpp"
#include "screenshot/extent.hpp"

namespace floodit::detail {
namespace {

/// The length of the borders between regions is the same for a lattice and for its subdivisions,
/// so the pitch weighs a little more than that: the coarsest lattice that fits wins, and so does a
/// board over its own icon.
void assess(Candidate& candidate, const ScreenshotOptions& options) {
  const Cells& cells = candidate.cells;
  double clear = 0;
  double purity = 0;
  for_each_point(bounds_of(cells), [&](int x, int y) {
    const Cell& cell = cells.at(x, y);
    clear += cell.clear ? 1 : 0;
    purity += static_cast<double>(cell.purity);
    candidate.changes += static_cast<int>(x > 0 && differ(cell, cells.at(x - 1, y))) +
                         static_cast<int>(y > 0 && differ(cell, cells.at(x, y - 1)));
  });
  const double count = area_of(bounds_of(cells));
  candidate.unclear = static_cast<int>(count - clear);
  const auto colors = static_cast<double>(rough_palette(cells, bounds_of(cells)).size());
  const double usual_colors = std::max(14, options.colors.value_or(0) + 2);
  if (!candidate.dictated && (clear < 0.8 * count || colors > 2.5 * usual_colors)) {
    return;
  }
  const double across = candidate.lattice.across.pitch;
  const double down = candidate.lattice.down.pitch;
  const double squareness = std::min(across, down) / std::max(across, down);
  // A handful of buttons makes a tidy little board too.
  const double credibility = candidate.changes / (candidate.changes + 12.0);
  candidate.score = candidate.changes * credibility * std::pow(across * down, 0.75) * squareness *
                    std::pow(clear / count, 4) * purity / count *
                    std::pow(usual_colors / std::max(colors, usual_colors), 2);
}

Candidate cut_out(const Lattice& lattice, const Cells& cells, const Rectangle& extent) {
  Candidate candidate{{{lattice.across.pixel(extent.x), lattice.across.pitch, extent.width},
                       {lattice.down.pixel(extent.y), lattice.down.pitch, extent.height}},
                      Cells(extent.width, extent.height)};
  for_each_point(bounds_of(candidate.cells), [&](int x, int y) {
    candidate.cells.at(x, y) = cells.at(extent.x + x, extent.y + y);
  });
  return candidate;
}

bool coincide(const Axis& a, const Axis& b) {
  const double slack = 0.04 * a.pitch;
  return a.count == b.count && std::abs(a.origin - b.origin) < slack &&
         std::abs(a.pixel(a.count) - b.pixel(b.count)) < slack;
}

class Search {
 public:
  Search(const Pixels& pixels, const ScreenshotOptions& options)
      : pixels_(pixels), options_(options) {}

  void consider(const Lattice& lattice) {
    if (std::any_of(tried_.begin(), tried_.end(), [&](const Lattice& other) {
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
      assess(candidate, options_);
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
    assess(candidate, options_);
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
}

/// A finer lattice sees symbols, bevels and gaps as cells, and so finds more changes. But if large
/// cells are clear as well as varied, they are the true ones: those of a lattice that is too coarse
/// would straddle the edges.
bool explains(const Candidate& coarse, const Candidate& fine) {
  const int shared = shared_area(coarse.area(), fine.area());
  return coarse.changes >= 10 && 12 * coarse.unclear <= coarse.changes &&
         coarse.lattice.cell_area() > 1.6 * fine.lattice.cell_area() &&
         shared >= 0.5 * area_of(fine.area()) && coarse.score > 0.15 * fine.score;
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

std::vector<Candidate> find_candidates(const Pixels& pixels, const ScreenshotOptions& options) {
  Search search(pixels, options);
  const LatticeFinder finder(pixels);
  for (const Lattice& lattice : finder.propose(bounds_of(pixels))) {
    search.consider(lattice);
  }
  if (!search.ranking().empty()) {
    // Once more without the buttons and text, which pull the lattice askew.
    for (const Lattice& lattice : finder.propose(search.ranking().front().area())) {
      search.consider(lattice);
    }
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

}  // namespace floodit::detail
