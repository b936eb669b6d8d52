#include "screenshot/highlight.hpp"

#include <limits>

#include "screenshot/doubts.hpp"

namespace floodit::detail::screenshot {
namespace {

struct Highlight {
  enum class Odds { possible, likely, sure };

  Point cell;
  /// The colour that it would have without the highlight.
  Rgb color;
  Odds odds = Odds::possible;
};

/// How far `shade` is from every mix of `color` with less than half of `tint`.
double distance_from_mixes(Rgb shade, Rgb color, Rgb tint) {
  double least = std::numeric_limits<double>::infinity();
  for (int percent = 0; percent < 50; percent += 2) {
    MeanColor mix;
    mix.add(color, static_cast<std::uint64_t>(100 - percent));
    mix.add(tint, static_cast<std::uint64_t>(percent));
    least = std::min(least, color_distance(shade, mix.value()));
  }
  return least;
}

/// How badly dimming, lighting or fading `color` explains `shade`: at most 1 if it does.
double tint_error(Rgb shade, Rgb color, std::optional<Rgb> screen) {
  constexpr Rgb gray{128, 128, 128};
  const auto twice = [](int channel) {
    return static_cast<std::uint8_t>(std::min(255, 2 * channel));
  };
  const Rgb brighter{twice(color.red), twice(color.green), twice(color.blue)};
  double least = std::numeric_limits<double>::infinity();
  for (const Rgb tint : {Rgb{}, Rgb{255, 255, 255}, gray, brighter, screen.value_or(gray)}) {
    least = std::min(least, distance_from_mixes(shade, color, tint));
  }
  return least / (8 + 0.12 * color_distance(shade, color));
}

/// Nothing if no colour but its own explains the one cell that has the colour `lone`.
std::optional<Highlight> explain_lone_cell(const Cells& cells, const Clusters& clusters,
                                           std::vector<int> counts, Color lone,
                                           std::optional<Rgb> screen) {
  const Rgb shade = clusters.colors[lone];
  std::vector<Rgb> others = clusters.colors;
  others.erase(others.begin() + static_cast<std::ptrdiff_t>(lone));
  counts.erase(counts.begin() + static_cast<std::ptrdiff_t>(lone));
  std::vector<std::pair<double, Rgb>> sources;
  for (const Rgb color : others) {
    if (const double error = tint_error(shade, color, screen); error <= 1) {
      sources.emplace_back(error + color_distance(shade, color) / 100, color);
    }
  }
  if (sources.empty()) {
    return std::nullopt;
  }
  const Rgb color = std::min_element(sources.begin(), sources.end(), [](auto& a, auto& b) {
                      return a.first < b.first;
                    })->second;
  const auto index = static_cast<int>(
      std::find(clusters.cells.begin(), clusters.cells.end(), lone) - clusters.cells.begin());
  Highlight highlight{{index % cells.width(), index / cells.width()}, color};
  // Late in a game, a true colour may be down to its last cell. But then others are scarce too, and
  // no game makes two colours much nearer than the rest.
  const double shift = color_distance(shade, color);
  const int scarcest = *std::min_element(counts.begin(), counts.end());
  if (others.size() > 1 && scarcest >= 3 && shift < 125) {
    const bool sure = sources.size() == 1 && shift < 90 &&
                      (scarcest >= 8 || 2 * shift < nearest_pair(others).distance);
    highlight.odds = sure ? Highlight::Odds::sure : Highlight::Odds::likely;
  }
  return highlight;
}

std::optional<Highlight> find_highlight(const Cells& cells, const Clusters& clusters,
                                        std::optional<Rgb> screen) {
  // With fewer cells to a colour, the deal itself often leaves one alone.
  constexpr std::size_t cells_per_color = 4;
  if (clusters.cells.size() < cells_per_color * clusters.colors.size()) {
    return std::nullopt;
  }
  const std::vector<int> counts = clusters.counts();
  for (Color color = 0; color < counts.size(); ++color) {
    if (counts[color] == 1) {
      if (const auto highlight = explain_lone_cell(cells, clusters, counts, color, screen)) {
        return highlight;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Remark> undo_highlight(Cells& cells, std::optional<Rgb> screen,
                                     std::optional<int> wanted) {
  const Clusters shades = cluster_colors(cells, std::nullopt);
  const auto highlight = find_highlight(cells, shades, screen);
  if (!highlight || (wanted && static_cast<std::size_t>(*wanted) >= shades.colors.size())) {
    return std::nullopt;
  }
  const bool restore = wanted || highlight->odds != Highlight::Odds::possible;
  if (restore) {
    cells.at(highlight->cell).color = highlight->color;
  }
  if (wanted || highlight->odds == Highlight::Odds::sure) {
    return std::nullopt;
  }
  return Remark{{"the cell in "},
                name_cells({{highlight->cell.y, highlight->cell.x}}),
                {restore ? " was taken to be highlighted, but may have a colour of its own"
                         : " was given a colour of its own, but may be highlighted"}};
}

}  // namespace floodit::detail::screenshot
