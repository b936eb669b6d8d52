#include "screenshot/triangles/triangles.hpp"

#include "colors/everyday_names.hpp"
#include "screenshot/doubts.hpp"
#include "screenshot/triangles/frame.hpp"
#include "screenshot/triangles/likeness.hpp"
#include "screenshot/triangles/papers.hpp"

namespace floodit::detail::screenshot {
namespace triangles {
namespace {

struct Sheet {
  Mesh mesh;
  Frame frame;
  Raster<Facet> facets;
};

std::optional<Sheet> sheet_on(const Raster<Halves>& halves, const Mesh& mesh,
                              const ScreenshotOptions& options) {
  const auto frame = find_frame(halves, options);
  if (!frame) {
    return std::nullopt;
  }
  Raster<Facet> facets = join_halves(halves, frame->cells);
  return shows_triangles(facets) ? std::optional(Sheet{mesh, *frame, std::move(facets)})
                                 : std::nullopt;
}

Rectangle area_in(const Pixels& pixels, const Sheet& sheet) {
  const auto x = [&](int column) {
    return std::clamp(nearest_integer(sheet.mesh.left + column * sheet.mesh.column_width), 0,
                      pixels.width());
  };
  const auto y = [&](int row) {
    return std::clamp(nearest_integer(sheet.mesh.top + row * sheet.mesh.row_height), 0,
                      pixels.height());
  };
  const Rectangle& cells = sheet.frame.cells;
  return {x(cells.x), y(cells.y), x(cells.x + cells.width) - x(cells.x),
          y(cells.y + cells.height - 1) - y(cells.y)};
}

std::optional<Sheet> find_sheet(const Pixels& pixels, const ScreenshotOptions& options) {
  const auto fit = find_mesh(pixels);
  if (!fit || fit->prominence < 2.5) {
    return std::nullopt;
  }
  const Raster<Halves> halves = sample_halves(pixels, fit->mesh);
  if (has_gaps(pixels, fit->mesh, halves)) {
    throw InputError(0, "the cells are triangles with gaps between them, which cannot be read");
  }
  if (fit->prominence < 3.5) {
    return std::nullopt;
  }
  // Whether these are triangles at all must not depend on the size that was asked for.
  auto sheet = sheet_on(halves, fit->mesh, {});
  if (!sheet || is_honeycomb(sheet->facets) ||
      !borders_follow(pixels, fit->mesh, halves, sheet->frame.cells)) {
    return std::nullopt;
  }
  if (!sheet->frame.whole && 3 * area_of(area_in(pixels, *sheet)) < area_of(bounds_of(pixels))) {
    return std::nullopt;
  }
  if (options.rows || options.columns) {
    sheet = sheet_on(halves, fit->mesh, options);
  }
  // Without creases, a level of large shapes shows only every second or third line.
  for (const int parts : {2, 3}) {
    if (!(sheet && sheet->frame.whole) && fit->mesh.column_width / parts >= narrowest_column) {
      const Mesh mesh = fit->mesh.divided(parts);
      auto finer = sheet_on(sample_halves(pixels, mesh), mesh, options);
      if (finer && finer->frame.whole) {
        return finer;
      }
    }
  }
  if (!sheet) {
    throw InputError(0, "found triangles, but no board of that size");
  }
  return sheet;
}

void doubt_blanks(const Raster<Blank>& blanks, Doubts& doubts) {
  std::vector<Position> pale;
  for_each_point(bounds_of(blanks), [&](int x, int y) {
    if (!blanks.at(x, y).sure) {
      pale.push_back({y, x});
    }
  });
  doubt_places(pale, " may be blank or pale", " may be blank or pale", doubts);
}

/// Whether the first or last column is of one flat colour that only ever fills whole columns.
bool has_margin(const Raster<Facet>& facets, const Board& board) {
  for (const int side : {0, board.columns() - 1}) {
    const Color color = board.at({0, side});
    bool margin = color != wall;
    for_each_point(bounds_of(facets), [&](int x, int y) {
      margin = margin && (board.at({y, x}) == color) == (board.at({0, x}) == color) &&
               contrast(facets.at(side, y).color, facets.at(side, 0).color) <= 8;
    });
    if (margin) {
      return true;
    }
  }
  return false;
}

Doubts doubt_sheet(const Sheet& sheet, const Raster<Blank>& blanks, const Papers& papers,
                   const Board& board, const ScreenshotOptions& options) {
  Doubts doubts;
  if (!sheet.frame.whole || has_margin(sheet.facets, board)) {
    doubts.push_back(says("the board may go on beyond its edges"));
  }
  doubt_blanks(blanks, doubts);
  doubt_unclear_cells(papers.unclear, doubts);
  if (options.colors && std::ssize(papers.colors) != *options.colors) {
    doubts.push_back(says("only " + std::to_string(papers.colors.size()) + " of the " +
                          std::to_string(*options.colors) + " colours were found"));
  }
  for (const auto& [first, second] : papers.alike) {
    doubts.push_back(
        says(board.color_name(first) + " and " + board.color_name(second) + " may be one colour"));
  }
  return doubts;
}

/// The number of colours may say on which side the doubtful blanks fall.
Raster<Blank> blanks_for(const Raster<Facet>& facets, std::optional<int> colors) {
  Raster<Blank> blanks = find_blanks(facets);
  const auto fits = [&](const Raster<Blank>& guess) {
    return std::ssize(sort_papers(facets, guess, std::nullopt).colors) == colors;
  };
  if (!colors || fits(blanks)) {
    return blanks;
  }
  for (const bool bare : {true, false}) {
    Raster<Blank> guess = blanks;
    for_each_point(bounds_of(guess), [&](int x, int y) {
      guess.at(x, y).bare = guess.at(x, y).sure ? guess.at(x, y).bare : bare;
    });
    if (fits(guess)) {
      return guess;
    }
  }
  return blanks;
}

Screenshot read_sheet(const Pixels& pixels, const Sheet& sheet, const ScreenshotOptions& options) {
  const Raster<Blank> blanks = blanks_for(sheet.facets, options.colors);
  const Papers papers = sort_papers(sheet.facets, blanks, options.colors);
  if (papers.colors.empty()) {
    throw InputError(0, "found no board in the picture");
  }
  Screenshot found{
      colored_board(sheet.facets.height(), sheet.facets.width(), papers.cells, papers.colors),
      area_in(pixels, sheet)};
  found.board.set_neighbors(Neighbors::triangle);
  found.board.set_rules({.free = true});
  found.remarks = doubt_sheet(sheet, blanks, papers, found.board, options);
  return found;
}

}  // namespace
}  // namespace triangles

std::optional<Screenshot> read_triangles(const Pixels& pixels, const ScreenshotOptions& options) {
  const auto sheet = triangles::find_sheet(pixels, options);
  return sheet ? std::optional(triangles::read_sheet(pixels, *sheet, options)) : std::nullopt;
}

}  // namespace floodit::detail::screenshot
