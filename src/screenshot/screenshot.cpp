#include <floodit/error.hpp>
#include <floodit/screenshot.hpp>
#include <stdexcept>

#include "screenshot/credibility.hpp"
#include "screenshot/doubts.hpp"
#include "screenshot/drawing.hpp"
#include "screenshot/hexagons.hpp"
#include "screenshot/highlight.hpp"
#include "screenshot/marks.hpp"
#include "screenshot/names.hpp"
#include "screenshot/start.hpp"
#include "screenshot/surroundings.hpp"

namespace floodit {
namespace {

namespace screenshot = detail::screenshot;
using screenshot::Candidate;
using screenshot::Pixels;

void check_image(const Image& image) {
  if (image.width < 1 || image.height < 1) {
    throw std::invalid_argument("the image has no pixels");
  }
  const auto count =
      static_cast<std::uint64_t>(image.width) * static_cast<std::uint64_t>(image.height);
  if (count > max_pixels) {
    throw std::invalid_argument("the image has more than " + std::to_string(max_pixels) +
                                " pixels");
  }
  if (image.rgba.size() != 4 * count) {
    throw std::invalid_argument("the image does not have four bytes for each pixel");
  }
}

void check_options(const Image& image, const Rectangle& crop, const ScreenshotOptions& options) {
  if (crop.x < 0 || crop.y < 0 || crop.width < 1 || crop.height < 1 ||
      crop.width > image.width - crop.x || crop.height > image.height - crop.y) {
    throw std::invalid_argument("the crop is not inside the picture, which is " +
                                std::to_string(image.width) + "x" + std::to_string(image.height));
  }
  const int rows = options.rows.value_or(1);
  const int columns = options.columns.value_or(1);
  if (rows < 1 || columns < 1 || options.colors.value_or(1) < 1) {
    throw std::invalid_argument("the numbers of rows, columns and colours must be positive");
  }
  if (rows > crop.height || columns > crop.width ||
      static_cast<std::size_t>(rows) * static_cast<std::size_t>(columns) > max_cells) {
    throw std::invalid_argument("the picture cannot hold that many rows and columns");
  }
}

/// Bounds the work on a large picture, but leaves room for a size that was given.
int reduction(const Rectangle& part, const ScreenshotOptions& options) {
  constexpr int working_pixels = 3 << 20;
  constexpr int cell_pixels = 6;
  const int most =
      std::min(part.width / options.columns.value_or(1), part.height / options.rows.value_or(1)) /
      cell_pixels;
  int factor = 1;
  while (factor < most && screenshot::area_of(part) > working_pixels * factor * factor) {
    ++factor;
  }
  return factor;
}

Rectangle area_in_image(const Rectangle& area, const Rectangle& part, int factor) {
  const int x = std::max(0, area.x * factor);
  const int y = std::max(0, area.y * factor);
  return {part.x + x, part.y + y, std::min(part.width, (area.x + area.width) * factor) - x,
          std::min(part.height, (area.y + area.height) * factor) - y};
}

/// Best first, and at least one.
std::vector<Candidate> find_boards(const Pixels& pixels, const ScreenshotOptions& options) {
  const screenshot::LatticeFinder finder(pixels);
  std::vector<Candidate> candidates = screenshot::find_candidates(pixels, finder, options);
  bool credible = false;
  if (!candidates.empty()) {
    Candidate& best = candidates.front();
    screenshot::see_past_marks(pixels, best.lattice, best.cells);
    credible = screenshot::is_credible(best, screenshot::bounds_of(pixels));
  }
  const bool sized = options.rows && options.columns;
  const double honeycomb = screenshot::honeycomb_area(finder);
  const bool hexagons = credible ? 4 * honeycomb > screenshot::area_of(candidates.front().area())
                                 : honeycomb > 0 || screenshot::shows_hexagons(pixels, finder);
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

bool obeys(const Board& board, const ScreenshotOptions& options) {
  const auto colors = static_cast<int>(board.color_count());
  return options.columns.value_or(board.columns()) == board.columns() &&
         options.rows.value_or(board.rows()) == board.rows() &&
         options.colors.value_or(colors) == colors;
}

/// The board of the first of `candidates`, with its area in `pixels`.
Screenshot read_cells(const Pixels& pixels, std::vector<Candidate> candidates,
                      const ScreenshotOptions& options) {
  Candidate& best = candidates.front();
  const auto screen =
      screenshot::screen_color(pixels, best.lattice, best.cells, screenshot::bounds_of(best.cells));
  const auto highlight_doubt = screenshot::undo_highlight(best.cells, screen, options.colors);
  const screenshot::Clusters clusters = screenshot::cluster_colors(best.cells, options.colors);
  Screenshot found{screenshot::colored_board(best.cells.height(), best.cells.width(),
                                             clusters.cells, clusters.colors),
                   best.area()};

  found.remarks = screenshot::doubt_layout(pixels, candidates, clusters, options);
  for (Remark& doubt : screenshot::doubt_colors(best.cells, clusters, options.colors)) {
    found.remarks.push_back(std::move(doubt));
  }
  const auto ringed = screenshot::find_ringed_cell(pixels, best.lattice, best.cells);
  for (const auto& doubt : {highlight_doubt, screenshot::doubt_start(found.board, ringed)}) {
    if (doubt) {
      found.remarks.push_back(*doubt);
    }
  }
  for (const Remark& doubt : found.remarks) {
    found.doubts.push_back(in_words(doubt));
  }
  return found;
}

}  // namespace

Screenshot read_screenshot(const Image& image, const ScreenshotOptions& options) {
  check_image(image);
  const Rectangle crop = options.crop.value_or(Rectangle{0, 0, image.width, image.height});
  check_options(image, crop, options);

  const Rectangle part = screenshot::visible_part(image, crop);
  if (part.width == 0) {
    throw InputError(0, "found no board: the picture is transparent");
  }
  Pixels pixels = screenshot::flatten(image, part);
  if (auto drawing = screenshot::read_own_drawing(pixels);
      drawing && obeys(drawing->board, options)) {
    drawing->area = area_in_image(drawing->area, part, 1);
    return std::move(*drawing);
  }
  const int factor = reduction(part, options);
  if (factor > 1) {
    pixels = screenshot::shrink(pixels, factor);
  }
  Screenshot found = read_cells(pixels, find_boards(pixels, options), options);
  found.area = area_in_image(found.area, part, factor);
  return found;
}

}  // namespace floodit
