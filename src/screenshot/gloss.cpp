// Swirls of gloss make one colour light here and dark there, but leave its hue alone.
#include "screenshot/gloss.hpp"

#include "colors/everyday_names.hpp"
#include "screenshot/doubts.hpp"
#include "screenshot/faces.hpp"
#include "screenshot/regions.hpp"

namespace floodit::detail::screenshot {
namespace {

/// In degrees. A wider gap in the tiles' hues parts two colours.
constexpr double hue_gap = 24;

/// In degrees; nothing for a gray, and for what is too dark to tell.
std::optional<double> hue_angle(Tone tone) {
  const double warm = tone.red - (tone.green + tone.blue) / 2;
  const double leafy = (tone.green - tone.blue) * std::sqrt(0.75);
  if (std::hypot(warm, leafy) < std::max(14.0, 0.12 * tone.peak())) {
    return std::nullopt;
  }
  return std::atan2(leafy, warm) * 360 / full_turn;
}

bool is_dimmer(Tone a, Tone b) { return a.peak() < b.peak(); }

/// A gray is as far as can be from anything.
double hue_difference(Tone a, Tone b) {
  const auto first = hue_angle(a);
  const auto second = hue_angle(b);
  return first && second ? std::abs(std::remainder(*first - *second, 360)) : 180;
}

bool hues_agree(Tone a, Tone b) { return hue_difference(a, b) < 1.25 * hue_gap; }

/// Whether the cell has a hue, is bright all over, and is dark where the gaps cross.
bool is_glossy_tile(const Pixels& pixels, const Lattice& lattice, Point cell, const Face& face) {
  constexpr double crossing = 0.1;
  const Tone tone = face.tone;
  const auto [dimmest, brightest] =
      std::minmax_element(face.blocks.values().begin(), face.blocks.values().end(), is_dimmer);
  const int dark = count_points({cell.x, cell.y, 2, 2}, [&](int x, int y) {
    const Tone corner =
        tone_in_cells(pixels, lattice, x - crossing / 2, y - crossing / 2, crossing, crossing);
    return corner.peak() < 0.6 * tone.peak();
  });
  return dark == 4 && hue_angle(tone) && 2 * dimmest->peak() > brightest->peak();
}

/// How differently tiles of one hue, side by side, are shaded. It is near 0 if every tile has the
/// same bevel or symbol, and under a smooth light.
double swirl(const Raster<Face>& faces, const Rectangle& board) {
  std::vector<double> differences;
  for_each_point({board.x, board.y, board.width - 1, board.height - 1}, [&](int x, int y) {
    const Face& face = faces.at(x, y);
    for (const Face* other : {&faces.at(x + 1, y), &faces.at(x, y + 1)}) {
      if (hues_agree(face.tone, other->tone)) {
        // By quarters, in which noise averages out.
        Raster<double> quarters(2, 2);
        for_each_point(bounds_of(face.blocks), [&](int across, int down) {
          quarters.at(2 * across / Face::side, 2 * down / Face::side) +=
              face.blocks.at(across, down).gray() / face.tone.gray() -
              other->blocks.at(across, down).gray() / other->tone.gray();
        });
        const auto [least, most] =
            std::minmax_element(quarters.values().begin(), quarters.values().end());
        differences.push_back((*most - *least) * 4 / (Face::side * Face::side));
      }
    }
  });
  return quantile_of(std::move(differences), 0.7);
}

/// The hues at which one colour ends and the next begins, in rising order.
std::vector<double> hue_borders(std::vector<double> hues, std::optional<int> wanted) {
  std::sort(hues.begin(), hues.end());
  hues.push_back(hues.front() + 360);
  std::vector<std::pair<double, double>> gaps;
  for (std::size_t next = 1; next < hues.size(); ++next) {
    gaps.emplace_back(hues[next] - hues[next - 1], (hues[next] + hues[next - 1]) / 2);
  }
  std::sort(gaps.begin(), gaps.end(), std::greater<>());
  std::vector<double> borders;
  for (const auto& [width, middle] : gaps) {
    if (wanted ? std::ssize(borders) < *wanted : width > hue_gap) {
      borders.push_back(std::remainder(middle, 360));
    }
  }
  std::sort(borders.begin(), borders.end());
  return borders;
}

struct TileColors {
  std::vector<Color> cells;
  std::vector<Tone> colors;
};

/// What has no tone is a wall.
TileColors group_by_hue(const std::vector<std::optional<Tone>>& tiles, std::optional<int> wanted) {
  std::vector<double> hues;
  for (const auto& tile : tiles) {
    if (tile) {
      hues.push_back(hue_angle(*tile).value_or(0));
    }
  }
  const std::vector<double> borders = hue_borders(hues, wanted);
  std::vector<Color> numbers(std::max<std::size_t>(1, borders.size()), wall);
  TileColors found;
  auto hue = hues.begin();
  for (const auto& tile : tiles) {
    if (!tile) {
      found.cells.push_back(wall);
      continue;
    }
    const auto passed = std::lower_bound(borders.begin(), borders.end(), *hue++) - borders.begin();
    Color& number = numbers[static_cast<std::size_t>(passed) % numbers.size()];
    if (number == wall) {
      number = static_cast<Color>(found.colors.size());
      found.colors.emplace_back();
    }
    found.cells.push_back(number);
    found.colors[number] += *tile;
  }
  for (Color color = 0; color < found.colors.size(); ++color) {
    const auto count = std::count(found.cells.begin(), found.cells.end(), color);
    found.colors[color] = found.colors[color] * (1 / static_cast<double>(count));
  }
  return found;
}

/// The colour of a bright line just beyond `cell`; black if there is none.
Tone line_beyond(const Pixels& pixels, const Lattice& lattice, Point cell, Point outward) {
  constexpr std::size_t steps = 20;
  constexpr double step = 0.035;
  const double width = outward.x != 0 ? step : 0.6;
  const double height = outward.y != 0 ? step : 0.6;
  std::vector<Tone> ray(steps);
  double out = 0.55;
  for (Tone& tone : ray) {
    tone = tone_in_cells(pixels, lattice, cell.x + 0.5 + out * outward.x - width / 2,
                         cell.y + 0.5 + out * outward.y - height / 2, width, height);
    out += step;
  }
  const auto line = std::max_element(ray.begin(), ray.end(), is_dimmer);
  const double beside = std::max(std::min_element(ray.begin(), line + 1, is_dimmer)->peak(),
                                 std::min_element(line, ray.end(), is_dimmer)->peak());
  return line->peak() > 1.3 * beside + 5 ? *line : Tone{};
}

/// The colour of a thin line all round the board, if there is one.
std::optional<Tone> frame_color(const Pixels& pixels, const Lattice& lattice,
                                const Rectangle& board) {
  std::vector<Tone> lines;
  for_each_point(board, [&](int x, int y) {
    for (const Point outward : directions) {
      if (shared_area({x + outward.x, y + outward.y, 1, 1}, board) == 0) {
        lines.push_back(line_beyond(pixels, lattice, {x, y}, outward));
      }
    }
  });
  // Something may hide a part of the frame, but the rest has one colour.
  const std::size_t places = lines.size();
  std::erase_if(lines, [](Tone line) { return !hue_angle(line); });
  for (const Tone line : lines) {
    Tone sum;
    std::size_t count = 0;
    for (const Tone other : lines) {
      if (hues_agree(line, other)) {
        sum += other;
        ++count;
      }
    }
    if (3 * count > places && 4 * count >= 3 * lines.size()) {
      return sum * (1 / static_cast<double>(count));
    }
  }
  return std::nullopt;
}

/// Whether some of it has another hue, as while the colour spreads.
bool is_blotched(const Face& face, Tone color) {
  const std::vector<Tone>& blocks = face.blocks.values();
  return std::count_if(blocks.begin(), blocks.end(),
                       [&](Tone block) { return !hues_agree(block, color); }) > Face::side;
}

/// What is gray or far darker than the others has no tone.
std::vector<std::optional<Tone>> tile_tones(const Raster<Face>& faces, const Rectangle& board) {
  std::vector<double> brightnesses;
  for_each_point(board, [&](int x, int y) { brightnesses.push_back(faces.at(x, y).tone.peak()); });
  const double darkest = 0.35 * quantile_of(std::move(brightnesses), 0.7);
  std::vector<std::optional<Tone>> tiles;
  for_each_point(board, [&](int x, int y) {
    const Tone tone = faces.at(x, y).tone;
    tiles.push_back(hue_angle(tone) && tone.peak() >= darkest ? std::optional(tone) : std::nullopt);
  });
  return tiles;
}

/// Adds the frame's colour to `colors` if no tile has it.
std::optional<Color> goal_of_frame(std::optional<Tone> frame, std::vector<Tone>& colors,
                                   Doubts& doubts) {
  if (!frame) {
    doubts.push_back(doubt_free_game(gloss_game));
    doubts.push_back({{"the goal colour is not known: give it with "}, advice(goal_option)});
    return std::nullopt;
  }
  const auto nearest = std::min_element(colors.begin(), colors.end(), [&](Tone a, Tone b) {
    return hue_difference(a, *frame) < hue_difference(b, *frame);
  });
  if (hues_agree(*nearest, *frame)) {
    return static_cast<Color>(nearest - colors.begin());
  }
  colors.push_back(*frame * (nearest->peak() / frame->peak()));
  doubts.push_back({{"the goal was taken to be the frame's colour, which no cell has: if it is "
                     "another, use "},
                    advice(goal_option)});
  return static_cast<Color>(colors.size() - 1);
}

}  // namespace

std::optional<Screenshot> read_gloss(const Pixels& pixels, const Ruling& gaps, Point size,
                                     std::optional<int> colors) {
  const auto lattice = fit_ruling(gaps, size);
  if (!lattice) {
    return std::nullopt;
  }
  const Raster<Face> faces = sample_faces(pixels, *lattice);
  const auto worths = Raster<double>::of(faces.width(), faces.height(), [&](int x, int y) {
    return is_glossy_tile(pixels, *lattice, {x, y}, faces.at(x, y)) ? 1 : 0;
  });
  const auto place = place_board(worths, size);
  if (!place || place->worth < 0.6 || place->beyond > 0.4 || place->weakest_side <= place->beyond ||
      swirl(faces, place->cells) < 0.035) {
    return std::nullopt;
  }
  const Rectangle& board = place->cells;
  const auto tiles = tile_tones(faces, board);
  TileColors found = group_by_hue(tiles, colors);
  std::vector<Position> walls;
  std::vector<Position> unsure;
  auto cell = found.cells.begin();
  for_each_point({0, 0, size.x, size.y}, [&](int x, int y) {
    if (const Color color = *cell++; color == wall) {
      walls.push_back({y, x});
    } else if (is_blotched(faces.at(board.x + x, board.y + y), found.colors[color])) {
      unsure.push_back({y, x});
    }
  });
  if (2 * (walls.size() + unsure.size()) > found.cells.size() ||
      (!colors && (found.colors.size() < 2 || found.colors.size() > 6))) {
    return std::nullopt;
  }
  Doubts doubts;
  doubt_unclear_cells(std::move(unsure), doubts);
  if (colors && std::ssize(group_by_hue(tiles, std::nullopt).colors) != *colors) {
    doubts.push_back(doubt_color_count(static_cast<std::size_t>(*colors)));
  }
  if (!walls.empty()) {
    doubts.push_back(
        {{"gray or dark tiles were taken for walls, the first in "}, name_cells(std::move(walls))});
  }
  const auto goal = goal_of_frame(frame_color(pixels, *lattice, board), found.colors, doubts);
  std::vector<Rgb> fills(found.colors.size());
  std::transform(found.colors.begin(), found.colors.end(), fills.begin(),
                 [](Tone color) { return color.rounded(); });
  Screenshot shot{colored_board(size.y, size.x, std::move(found.cells), fills),
                  lattice->pixel_area(board),
                  {},
                  std::move(doubts)};
  shot.board.set_rules({.free = true, .goal = goal});
  return shot;
}

}  // namespace floodit::detail::screenshot
