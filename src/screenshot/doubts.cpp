#include "screenshot/doubts.hpp"

#include <array>
#include <limits>
#include <numeric>
#include <set>

#include "colors/everyday_names.hpp"
#include "screenshot/backdrop.hpp"
#include "screenshot/buttons.hpp"
#include "screenshot/start.hpp"

namespace floodit::detail::screenshot {
namespace {

struct Side {
  const char* name;
  Rectangle line;
  Point outward;
};

std::array<Side, 4> sides_of(const Cells& cells) {
  const auto side = [&](const char* name, Point outward) {
    return Side{name, side_of(bounds_of(cells), outward), outward};
  };
  return {side("top", {0, -1}), side("bottom", {0, 1}), side("left", {-1, 0}),
          side("right", {1, 0})};
}

/// The share of the line `distance` cells further out that has the board's colours; 0 unless it has
/// several of them.
double share_beyond(const Pixels& pixels, const Lattice& lattice, const Side& side,
                    const std::vector<Rgb>& colors, double distance) {
  std::vector<int> counts(colors.size());
  for_each_point(side.line, [&](int x, int y) {
    const auto found =
        probe(pixels, lattice, {x, y}, distance * side.outward.x, distance * side.outward.y);
    const auto match = std::find_if(colors.begin(), colors.end(), [&](Rgb color) {
      return found && contrast(color, *found) <= same_color;
    });
    if (match != colors.end()) {
      ++counts[static_cast<std::size_t>(match - colors.begin())];
    }
  });
  const int total = std::accumulate(counts.begin(), counts.end(), 0);
  const int length = area_of(side.line);
  const bool varied = 6 * (total - *std::max_element(counts.begin(), counts.end())) >= length;
  return varied ? static_cast<double>(total) / length : 0;
}

bool blends_in(const Pixels& pixels, const Candidate& board, const Side& side) {
  const int open = count_points(side.line, [&](int x, int y) {
    const Cell& cell = board.cells.at(x, y);
    const Point place{x, y};
    return cell.backdrop ||
           (ignores_line(pixels, board.lattice, place, side.outward, cell.color) &&
            !has_seam(pixels, board.lattice, place, place + side.outward, cell.color));
  });
  return 2 * open >= area_of(side.line);
}

/// Whether much of the side has a colour that is nowhere else, as between buttons.
bool has_own_color(const Cells& cells, const Side& side, const Clusters& clusters) {
  std::vector<int> on_side(clusters.colors.size());
  for_each_point(side.line, [&](int x, int y) {
    const int index = y * cells.width() + x;
    ++on_side[clusters.cells[static_cast<std::size_t>(index)]];
  });
  for (Color color = 0; color < on_side.size(); ++color) {
    if (on_side[color] >= std::max(3, area_of(side.line) / 4) &&
        on_side[color] == std::count(clusters.cells.begin(), clusters.cells.end(), color)) {
      return true;
    }
  }
  return false;
}

/// Whether the side shows every colour once, and the board would be square without it.
bool may_be_buttons(const Cells& cells, const Side& side, const Clusters& clusters) {
  const int buttons = count_buttons(cells, side.line);
  return buttons >= 4 && buttons == static_cast<int>(clusters.colors.size()) &&
         area_of(bounds_of(cells)) == area_of(side.line) * (area_of(side.line) + 1);
}

std::vector<std::vector<Position>> places_by_color(const Cells& cells, const Clusters& clusters) {
  std::vector<std::vector<Position>> places(clusters.colors.size());
  auto color = clusters.cells.begin();
  for_each_point(bounds_of(cells), [&](int x, int y) { places[*color++].push_back({y, x}); });
  return places;
}

/// Whether some colour makes up whole rows or columns and nothing else, as a gap does between
/// the board and buttons that line up with it.
bool has_dividing_line(const Cells& cells, const Clusters& clusters) {
  const auto places = places_by_color(cells, clusters);
  return std::any_of(places.begin(), places.end(), [&](const std::vector<Position>& points) {
    const auto fills = [&](int Position::*line, int length) {
      std::set<int> lines;
      for (const Position point : points) {
        lines.insert(point.*line);
      }
      return std::ssize(points) == length * std::ssize(lines);
    };
    return fills(&Position::row, cells.width()) || fills(&Position::column, cells.height());
  });
}

bool has_plain_rim(const Cells& cells) {
  const auto stands_out = [&](int x, int y) { return differ(cells.at(x, y), cells.at(0, 0)); };
  return std::none_of(directions.begin(), directions.end(), [&](Point outward) {
    return count_points(side_of(bounds_of(cells), outward), stands_out) > 0;
  });
}

/// Whether the colours change only at every second line, or third, and so on.
bool may_be_coarser(const Cells& cells) {
  int across = cells.width();
  int down = cells.height();
  for_each_point(bounds_of(cells), [&](int x, int y) {
    across = x > 0 && differ(cells.at(x, y), cells.at(x - 1, y)) ? std::gcd(across, x) : across;
    down = y > 0 && differ(cells.at(x, y), cells.at(x, y - 1)) ? std::gcd(down, y) : down;
  });
  return across > 1 || down > 1;
}

/// Whether some colour keeps to one place in every block of three by three, as a symbol would.
bool has_periodic_color(const Cells& cells, const Clusters& clusters) {
  std::vector<std::array<int, 9>> counts(clusters.colors.size());
  auto color = clusters.cells.begin();
  for_each_point(bounds_of(cells), [&](int x, int y) {
    const int place = y % 3 * 3 + x % 3;
    ++counts[*color++][static_cast<std::size_t>(place)];
  });
  return std::any_of(counts.begin(), counts.end(), [](const std::array<int, 9>& by_place) {
    const int most = *std::max_element(by_place.begin(), by_place.end());
    return most >= 8 && 4 * most >= 3 * std::accumulate(by_place.begin(), by_place.end(), 0);
  });
}

bool has_rival(const std::vector<Candidate>& candidates) {
  const Candidate& best = candidates.front();
  return std::any_of(candidates.begin() + 1, candidates.end(), [&](const Candidate& other) {
    const bool elsewhere = 4 * shared_area(best.area(), other.area()) < area_of(other.area());
    const bool other_pitch =
        std::abs(other.lattice.across.pitch / best.lattice.across.pitch - 1) > 0.1;
    return (elsewhere && other.score > 0.4 * best.score) ||
           (other_pitch && other.score > 0.9 * best.score);
  });
}

bool is_ambiguous(const Cell& cell, Color color, const std::vector<Rgb>& colors) {
  const double own = color_distance(cell.color, colors[color]);
  const auto near = std::count_if(colors.begin(), colors.end(), [&](Rgb other) {
    return color_distance(cell.color, other) <= 2 * own;
  });
  return !cell.clear || own > 60 || near > 1;
}

void doubt_cells(const Cells& cells, const Clusters& clusters, Doubts& doubts) {
  std::vector<Position> unsure;
  auto color = clusters.cells.begin();
  for_each_point(bounds_of(cells), [&](int x, int y) {
    if (is_ambiguous(cells.at(x, y), *color++, clusters.colors)) {
      unsure.push_back({y, x});
    }
  });
  doubt_unclear_cells(std::move(unsure), doubts);
}

/// The mean distance of each colour's cells from it; infinite if they are too few to tell.
std::vector<double> spreads_of(const Cells& cells, const Clusters& clusters) {
  const std::vector<int> counts = clusters.counts();
  std::vector<double> spreads(counts.size());
  for (std::size_t cell = 0; cell < clusters.cells.size(); ++cell) {
    const Color color = clusters.cells[cell];
    spreads[color] +=
        counts[color] < 3
            ? std::numeric_limits<double>::infinity()
            : color_distance(cells.values()[cell].color, clusters.colors[color]) / counts[color];
  }
  return spreads;
}

/// A highlight, a pointer or a marker on the start cell passes for a colour of its own.
void doubt_rare_colors(const Cells& cells, const Clusters& clusters,
                       const std::vector<std::string>& names, Doubts& doubts) {
  const std::vector<int> counts = clusters.counts();
  std::vector<int> sorted = counts;
  std::sort(sorted.begin(), sorted.end());
  auto places = places_by_color(cells, clusters);
  for (std::size_t color = 0; color < names.size(); ++color) {
    if (8 * counts[color] < sorted[(sorted.size() - 1) / 2]) {
      doubts.push_back({{names[color] + " is so rare that it may be a mark, not a colour, as in "},
                        name_cells(std::move(places[color]))});
    }
  }
}

}  // namespace

Phrase name_cells(std::vector<Position> cells) {
  std::string text =
      "row " + std::to_string(cells[0].row + 1) + ", column " + std::to_string(cells[0].column + 1);
  return {.text = std::move(text), .cells = std::move(cells)};
}

bool advises(const Remark& doubt, std::string_view option) {
  return std::any_of(doubt.begin(), doubt.end(),
                     [&](const Phrase& phrase) { return phrase.option == option; });
}

Remark doubt_free_game(const std::string& game) {
  return {{"the game was taken to be " + game + ": if it is Flood-It, use "},
          advice(start_option, "top-left")};
}

Remark doubt_fixed_game(const std::string& game) {
  return {{"the game may be " + game + ": if so, use "}, advice(free_option, "true")};
}

void doubt_places(const std::vector<Position>& cells, const std::string& of_one,
                  const std::string& of_many, Doubts& doubts) {
  if (cells.size() == 1) {
    doubts.push_back({{"the cell in "}, name_cells(cells), {of_one}});
  } else if (!cells.empty()) {
    doubts.push_back({{std::to_string(cells.size()) + " cells" + of_many + ", the first in "},
                      name_cells(cells)});
  }
}

void doubt_unclear_cells(std::vector<Position> unsure, Doubts& doubts) {
  std::sort(unsure.begin(), unsure.end(), [](Position a, Position b) {
    return std::pair(a.row, a.column) < std::pair(b.row, b.column);
  });
  unsure.erase(std::unique(unsure.begin(), unsure.end()), unsure.end());
  doubt_places(unsure, " has no clear colour", " have no clear colour", doubts);
}

Remark doubt_color_count(std::size_t count) {
  return says("the shades do not fall clearly into " + std::to_string(count) + " colours");
}

Doubts doubt_layout(const Pixels& pixels, const std::vector<Candidate>& candidates,
                    const Clusters& clusters, const ScreenshotOptions& options) {
  const Candidate& best = candidates.front();
  Doubts doubts;
  if (best.dictated) {
    return doubts;
  }
  for (const Side& side : sides_of(best.cells)) {
    const auto beyond = [&](double distance) {
      return share_beyond(pixels, best.lattice, side, clusters.colors, distance);
    };
    // Cells cut short by the picture's edge, or partly hidden by something in front.
    if (beyond(0.72) > 0.85 || std::min({beyond(0.72), beyond(1.2), beyond(2)}) > 0.3) {
      doubts.push_back(says(std::string("the board may go on beyond its ") + side.name + " edge"));
    } else if (blends_in(pixels, best, side)) {
      doubts.push_back(
          says(std::string("the board's ") + side.name + " edge blends into the screen"));
    } else if (has_own_color(best.cells, side, clusters) ||
               may_be_buttons(best.cells, side, clusters)) {
      doubts.push_back(
          says(std::string("the cells along the ") + side.name + " may not be part of the board"));
    }
  }
  if (has_rival(candidates)) {
    doubts.push_back(says("the picture could show more than one board"));
  }
  if (options.rows && options.columns) {
    return doubts;
  }
  if (best.lattice.across.pitch < 12 && best.cells.width() < 10 &&
      20 * area_of(best.area()) < area_of(bounds_of(pixels))) {
    doubts.push_back(says("the board is so small that it may be an icon"));
  } else if (best.changes < 16) {
    doubts.push_back(says("too few cells differ to be sure of the board's size"));
  } else if (may_be_coarser(best.cells) || has_periodic_color(best.cells, clusters)) {
    doubts.push_back(says("the cells may be larger than they were taken to be"));
  } else if (has_plain_rim(best.cells)) {
    doubts.push_back(says("the outermost cells are all alike, and may be a margin"));
  } else if (has_dividing_line(best.cells, clusters)) {
    doubts.push_back(says("a line of one colour may be a gap between the board and buttons"));
  }
  return doubts;
}

Doubts doubt_colors(const Cells& cells, const Clusters& clusters, std::optional<int> wanted) {
  const std::vector<std::string> names = name_colors(clusters.colors);
  Doubts doubts;
  doubt_cells(cells, clusters, doubts);
  if (wanted) {
    if (names.size() != static_cast<std::size_t>(*wanted)) {
      doubts.push_back(says("only " + std::to_string(names.size()) + " of the " +
                            std::to_string(*wanted) + " colours were found"));
    }
    return doubts;
  }
  if (!clusters.distinct || names.size() > 16) {
    doubts.push_back(doubt_color_count(names.size()));
    return doubts;
  }
  const std::vector<double> spreads = spreads_of(cells, clusters);
  for (std::size_t second = 1; second < names.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      const double distance = color_distance(clusters.colors[first], clusters.colors[second]);
      // Pastels lie close together, but light and shade do not change a hue.
      const bool pastels = differ_in_hue(clusters.colors[first], clusters.colors[second]) &&
                           4 * std::max(spreads[first], spreads[second]) < distance;
      if (distance < 36 && !pastels) {
        doubts.push_back(says(names[first] + " and " + names[second] + " may be one colour"));
      }
    }
  }
  doubt_rare_colors(cells, clusters, names, doubts);
  return doubts;
}

}  // namespace floodit::detail::screenshot
