// Seeds are promised to give these boards for good: change nothing that a board depends on.
#include <algorithm>
#include <charconv>
#include <cmath>
#include <floodit/generate.hpp>
#include <stdexcept>

#include "base/remark.hpp"
#include "base/unicode.hpp"
#include "board/places.hpp"
#include "formats/text.hpp"
#include "levels/random.hpp"
#include "levels/series.hpp"
#include "levels/symmetry.hpp"

namespace floodit {
namespace {

using detail::Cell;
using detail::Mirrors;
using detail::SplitMix;

void require_count(std::int64_t count, std::size_t most, const char* what, const char* option) {
  if (count < 2 || count > static_cast<std::int64_t>(most)) {
    throw detail::Refusal({{"a random board needs 2 to " + std::to_string(most) + " "},
                           detail::mention(what, option)});
  }
}

std::vector<std::string> numbered_colors(int count) {
  require_count(count, max_colors, "colours", "colors");
  std::vector<std::string> names;
  for (int color = 1; color <= count; ++color) {
    names.push_back(std::to_string(color));
  }
  return names;
}

Board blank_rectangle(const Recipe& recipe) {
  const std::int64_t size = std::int64_t{std::max(0, recipe.rows)} * recipe.columns;
  require_count(size, max_cells, "cells", "rows");
  return {recipe.rows, recipe.columns, std::vector<Color>(static_cast<std::size_t>(size)),
          numbered_colors(recipe.colors)};
}

Board blank_shape(const Board& shape, int colors) {
  std::vector<Color> cells = shape.cells();
  std::replace_if(
      cells.begin(), cells.end(), [](Color color) { return color != wall; }, Color{0});
  require_count(std::count(cells.begin(), cells.end(), Color{0}), max_cells, "cells", "shape");
  Board board =
      shape.is_graph()
          ? Board::graph(std::move(cells), shape.edges(), numbered_colors(colors))
          : Board(shape.rows(), shape.columns(), std::move(cells), numbered_colors(colors));
  board.set_node_ids(shape.node_ids());
  board.set_neighbors(shape.neighbors(), shape.wraps());
  board.set_start(shape.start());
  // Its goal was one of its own colours.
  board.set_rules({.free = shape.rules().free, .best_start = shape.rules().best_start});
  return board;
}

/// Some cells keep their colours, which then spread to the rest in a random order. So the patches
/// favour no direction, as they would if each cell copied one above it or to its left.
void spread_colors(const Board& board, const Mirrors& mirrors, std::vector<Color>& cells,
                   double cluster, SplitMix& random) {
  std::vector<Cell> others = mirrors.leaders();
  const auto copying =
      static_cast<std::size_t>(std::llround(cluster * static_cast<double>(others.size())));
  const std::size_t kept =
      std::max(others.size() - copying, std::min(others.size(), board.color_count()));
  std::vector<bool> reached(cells.size());
  std::vector<Cell> growing;
  while (growing.size() < kept) {
    reached[growing.emplace_back(random.take_from(others))] = true;
  }
  std::vector<Cell> fresh;
  while (!growing.empty()) {
    const Cell cell = random.take_from(growing);
    fresh.clear();
    detail::for_each_neighbor(board, cell, [&](Cell beside) {
      if (const Cell neighbor = mirrors.leader_of(beside); !reached[neighbor]) {
        reached[neighbor] = true;
        cells[neighbor] = cells[cell];
        fresh.push_back(neighbor);
      }
    });
    std::sort(fresh.begin(), fresh.end());
    growing.insert(growing.end(), fresh.begin(), fresh.end());
  }
}

/// A rectangle is trimmed to be symmetric, but a shape is the user's own.
void wall_unmatched(Board& board, const Series& series) {
  const std::vector<Cell> unmatched = Mirrors(board, series.symmetry).unmatched();
  if (series.shape && !unmatched.empty()) {
    throw detail::Refusal({{"the shape lacks that "},
                           detail::advice("symmetry"),
                           {": the image of "},
                           detail::cell_phrase(board, {detail::position_of(board, unmatched[0])}),
                           {" is a wall or off the board"}});
  }
  std::vector<Color> cells = board.cells();
  for (const Cell cell : unmatched) {
    cells[cell] = wall;
  }
  board.set_cells(std::move(cells));
}

Board colored(Board board, Symmetry symmetry, double cluster, SplitMix random) {
  const Mirrors mirrors(board, symmetry);
  if (mirrors.leaders().size() < 2) {
    throw detail::Refusal(
        {{"the board is too small to have two colours and that "}, detail::advice("symmetry")});
  }
  std::vector<Color> cells = board.cells();
  do {
    for (Color& cell : cells) {
      const auto drawn = static_cast<Color>(random.below(board.color_count()));
      cell = cell == wall ? wall : drawn;
    }
    if (cluster > 0) {
      spread_colors(board, mirrors, cells, cluster, random);
    }
    mirrors.reflect(cells);
  } while (!detail::is_mixed(cells));
  board.set_cells(std::move(cells));
  return board;
}

}  // namespace

bool detail::is_mixed(const std::vector<Color>& cells) {
  const Color lowest = *std::min_element(cells.begin(), cells.end());
  return std::any_of(cells.begin(), cells.end(),
                     [&](Color color) { return color != lowest && color != wall; });
}

std::uint64_t seed_of(std::string_view text) {
  text = detail::trim(text);
  if (text.empty()) {
    throw detail::Refusal({detail::advice("seed"), {" is blank: give a number or any text"}});
  }
  std::uint64_t seed = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
  if (error == std::errc() && end == text.data() + text.size()) {
    return seed;
  }
  seed = 0;
  for (const char byte : detail::decomposed(text, detail::Case::kept)) {
    seed = SplitMix(seed + static_cast<unsigned char>(byte)).next();
  }
  // JSON and JavaScript hold 53 bits exactly.
  return seed >> 11U;
}

Board random_board(const Recipe& recipe, std::uint64_t number) {
  return colored(blank_rectangle(recipe), Symmetry::none, 0,
                 SplitMix::of_board(recipe.seed, number));
}

Board draw_board(const Series& series, std::uint64_t number) {
  const Recipe& recipe = series.recipe;
  if (std::isnan(series.cluster) || series.cluster < 0 || series.cluster > 1) {
    throw detail::Refusal({detail::advice("cluster"), {" must be from 0 to 1"}});
  }
  if (series.climb && series.filter.wants_all()) {
    throw detail::Refusal({detail::advice("climb"),
                           {" needs an aim: give "},
                           detail::advice("par"),
                           {", "},
                           detail::advice("difficulty"),
                           {", "},
                           detail::advice("score"),
                           {" or "},
                           detail::advice("solutions")});
  }
  Board board = series.shape ? blank_shape(*series.shape, recipe.colors) : blank_rectangle(recipe);
  lay_out(board, series.layout);
  if (series.symmetry != Symmetry::none) {
    wall_unmatched(board, series);
  }
  series.filter.require_possible(board);
  return colored(std::move(board), series.symmetry, series.cluster,
                 SplitMix::of_board(recipe.seed, number));
}

}  // namespace floodit
