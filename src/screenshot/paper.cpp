#include "screenshot/paper.hpp"

#include "colors/everyday_names.hpp"
#include "screenshot/doubts.hpp"
#include "screenshot/faces.hpp"
#include "screenshot/light.hpp"
#include "screenshot/regions.hpp"

namespace floodit::detail::screenshot {
namespace {

/// A stronger line between cells of one colour was drawn, not folded.
constexpr double deepest_crease = 45;
/// See `mottle`. Below the first it is no paper, and below the second it may be none.
constexpr double faint_mottle = 1.5;
constexpr double plain_mottle = 2.4;

/// The sharpest change near a line through `cell`, which lies `along` the way that `step` leads.
double sharpest_change(const Pixels& pixels, const Lattice& lattice, Point cell, Point step,
                       double along) {
  const double pixel = 1 / (step.x != 0 ? lattice.across : lattice.down).pitch;
  const int reach = 1 + nearest_integer(0.04 / pixel);
  double sharpest = 0;
  std::array<Tone, 2> before;
  for (int line = 0; line <= 2 * reach; ++line) {
    const double place = along + (line - reach - 0.5) * pixel;
    const Tone tone = step.x != 0
                          ? tone_in_cells(pixels, lattice, cell.x + place, cell.y + 0.1, 0, 0.8)
                          : tone_in_cells(pixels, lattice, cell.x + 0.1, cell.y + place, 0.8, 0);
    sharpest = line < 2 ? 0 : std::max(sharpest, (tone - before[0]).peak());
    before = {before[1], tone};
  }
  return sharpest;
}

/// The line between a cell and the next.
struct Fold {
  double depth = 0;
  /// The same measure in the middle of the cell.
  double grain = 0;

  /// Near 1 if the line stands out from the grain, and 0 on average where there is none.
  [[nodiscard]] double clarity() const { return (depth - grain) / (depth + grain + 1); }
};

/// Whether it is all one sheet, with no icon or border on it.
bool is_blank(const Face& face) {
  constexpr double mottling = 22;
  const std::vector<Tone>& blocks = face.blocks.values();
  return std::count_if(blocks.begin(), blocks.end(),
                       [&](Tone block) { return (block - face.tone).peak() > mottling; }) <= 1;
}

class PaperSheet {
 public:
  PaperSheet(const Pixels& pixels, const Lattice& lattice)
      : pixels_(pixels), lattice_(lattice), faces_(sample_faces(pixels, lattice)) {}

  [[nodiscard]] const Face& face(Point cell) const { return faces_.at(cell); }

  [[nodiscard]] Fold fold(Point cell, Point step) const {
    return {sharpest_change(pixels_, lattice_, cell, step, step.x + step.y > 0 ? 1 : 0),
            sharpest_change(pixels_, lattice_, cell, step, 0.5)};
  }

  /// A cell of the board has a line on three sides at least. One of a margin or a bar has not.
  [[nodiscard]] Raster<double> worths() const {
    return Raster<double>::of(faces_.width(), faces_.height(), [&](int x, int y) {
      if (!is_blank(faces_.at(x, y))) {
        return -0.3;
      }
      std::array<double, directions.size()> sides{};
      std::transform(directions.begin(), directions.end(), sides.begin(), [&](Point step) {
        return fold({x, y}, step).clarity();
      });
      std::sort(sides.begin(), sides.end());
      return 0.2 + sides[1];
    });
  }

 private:
  const Pixels& pixels_;
  Lattice lattice_;
  Raster<Face> faces_;
};

/// Whether faint lines part even the cells of one colour.
bool is_creased(const PaperSheet& sheet, Point corner, const Raster<Color>& cells) {
  std::vector<double> depths;
  std::vector<double> grains;
  for (const Point step : {Point{1, 0}, Point{0, 1}}) {
    const Rectangle pairs{0, 0, cells.width() - step.x, cells.height() - step.y};
    const int length = step.x != 0 ? pairs.height : pairs.width;
    std::vector<double> lines(static_cast<std::size_t>(area_of(pairs) / length));
    for_each_point(pairs, [&](int x, int y) {
      const Fold fold = sheet.fold(corner + Point{x, y}, step);
      lines[static_cast<std::size_t>(step.x != 0 ? x : y)] += fold.clarity() / length;
      if (cells.at(x, y) == cells.at(x + step.x, y + step.y)) {
        depths.push_back(fold.depth);
        grains.push_back(fold.grain);
      }
    });
    // If the true cells are larger, some of the lines are none.
    if (quantile_of(std::move(lines), 0.25) < 0.12) {
      return false;
    }
  }
  const double depth = quantile_of(std::move(depths), 0.5);
  return depth > quantile_of(std::move(grains), 0.5) + 0.5 && depth <= deepest_crease;
}

/// How far a square usually is from the mean of two of its colour on either side. Light leaves that
/// near 0, but each square of paper has a tint of its own.
double mottle(const Raster<Tone>& tones, const Raster<Color>& cells) {
  std::vector<double> bends;
  for_each_point({1, 1, cells.width() - 2, cells.height() - 2}, [&](int x, int y) {
    for (const Point step : {Point{1, 0}, Point{0, 1}, Point{1, 1}, Point{-1, 1}}) {
      const Point before{x - step.x, y - step.y};
      const Point after{x + step.x, y + step.y};
      if (cells.at(before) == cells.at(x, y) && cells.at(after) == cells.at(x, y)) {
        bends.push_back((tones.at(x, y) - (tones.at(before) + tones.at(after)) * 0.5).peak());
      }
    }
  });
  return quantile_of(std::move(bends), 0.5);
}

/// Whether nearby cells match about as often as they would by chance, as in Flood-It.
bool looks_dealt(const Raster<Color>& cells, std::size_t color_count) {
  const std::vector<Color>& values = cells.values();
  double chance = 0;
  for (Color color = 0; color < color_count; ++color) {
    const auto count = static_cast<double>(std::count(values.begin(), values.end(), color));
    chance += std::pow(count / static_cast<double>(values.size()), 2);
  }
  constexpr std::array<Point, 6> steps = {{{1, 0}, {0, 1}, {1, 1}, {-1, 1}, {2, 0}, {0, 2}}};
  return chance < 0.4 && std::all_of(steps.begin(), steps.end(), [&](Point step) {
           double pairs = 0;
           double matches = 0;
           for_each_point(bounds_of(cells), [&](int x, int y) {
             if (const Point other = Point{x, y} + step; cells.contains(other)) {
               ++pairs;
               matches += static_cast<int>(cells.at(x, y) == cells.at(other));
             }
           });
           return std::abs(matches - chance * pairs) <
                  3.2 * std::sqrt(pairs * chance * (1 - chance));
         });
}

}  // namespace

std::optional<Screenshot> read_paper(const Pixels& pixels, const Ruling& creases, Point size,
                                     std::optional<int> colors) {
  const auto lattice = fit_ruling(creases, size);
  if (!lattice) {
    return std::nullopt;
  }
  const PaperSheet sheet(pixels, *lattice);
  const auto place = place_board(sheet.worths(), size);
  if (!place || place->worth < 0.25 || place->beyond > 0.75 * place->worth) {
    return std::nullopt;
  }
  const Point corner{place->cells.x, place->cells.y};
  Raster<Tone> tones(size.x, size.y);
  std::vector<Position> covered;
  for_each_point(bounds_of(tones), [&](int x, int y) {
    const Face& face = sheet.face(corner + Point{x, y});
    tones.at(x, y) = face.tone;
    if (!is_blank(face)) {
      covered.push_back({y, x});
    }
  });
  if (10 * covered.size() > tones.values().size()) {
    return std::nullopt;
  }
  LitColors lit = group_under_light(tones, std::nullopt);
  if (lit.unevenness < 25 || lit.colors.size() < 2 || lit.colors.size() > 8 ||
      !is_creased(sheet, corner, lit.cells)) {
    return std::nullopt;
  }
  const double tints = mottle(tones, lit.cells);
  if (tints < faint_mottle) {
    return std::nullopt;
  }
  // A number that was given settles shades that are unclear, but not those that plainly disagree.
  const bool count_in_doubt =
      colors ? lit.distinct && std::ssize(lit.colors) != *colors : !lit.distinct;
  if (colors) {
    lit = group_under_light(tones, colors);
  }
  Screenshot shot{colored_board(size.y, size.x, lit.cells.values(), lit.colors),
                  lattice->pixel_area(place->cells)};
  covered.insert(covered.end(), lit.unsure.begin(), lit.unsure.end());
  doubt_unclear_cells(std::move(covered), shot.remarks);
  if (count_in_doubt) {
    shot.remarks.push_back(doubt_color_count(lit.colors.size()));
  }
  if (place->weakest_side < place->beyond + 0.05) {
    shot.remarks.push_back(says("the board's edge blends into the screen"));
  }
  if (looks_dealt(lit.cells, lit.colors.size())) {
    shot.remarks.push_back(doubt_fixed_game(paper_game));
    return shot;
  }
  shot.board.set_rules({.free = true});
  if (tints < plain_mottle) {
    shot.remarks.push_back(doubt_free_game(paper_game));
  }
  return shot;
}

}  // namespace floodit::detail::screenshot
