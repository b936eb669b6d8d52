// Paper has grain, and its brightness jumps from one triangle to the next; the background does
// neither. A blurred triangle says little alone, so like neighbours pool their evidence.
#include "screenshot/triangles/blanks.hpp"

#include <numeric>

namespace floodit::detail::screenshot::triangles {
namespace {

/// Evidence is roughly the logarithm of the odds for a blank. This much settles the matter.
constexpr double convincing = 3;

/// The darkest channel as a share of the brightest; 0 for a dark colour.
double paleness(Rgb color) {
  const auto [least, most] = std::minmax({color.red, color.green, color.blue});
  return most < 120 ? 0 : 1.0 * least / most;
}

/// Even on a screen that is dimmed or tinted for the night.
bool may_be_blank(const Facet& facet) { return paleness(facet.color) >= 0.55; }

/// The side between two triangles of much the same colour.
struct Seam {
  std::size_t first = 0;
  std::size_t second = 0;
  /// The change of brightness, as a share.
  double jump = 0;
  /// The contrast that is left at equal brightness.
  double tint = 0;
};

Seam seam_between(const std::vector<Facet>& facets, std::size_t first, std::size_t second) {
  const auto luma = [](Rgb color) {
    return 8 + 0.3 * color.red + 0.59 * color.green + 0.11 * color.blue;
  };
  const Rgb a = facets[first].color;
  const Rgb b = facets[second].color;
  const double gain = luma(b) / luma(a);
  double tint = 0;
  for (const auto channel : {&Rgb::red, &Rgb::green, &Rgb::blue}) {
    tint = std::max(tint, std::abs(std::min(255.0, gain * a.*channel) - b.*channel));
  }
  return {first, second, std::abs(std::log(gain)), tint};
}

/// The faintest first.
std::vector<Seam> find_seams(const Raster<Facet>& facets) {
  std::vector<Seam> seams;
  const auto index = [&](Point cell) {
    return static_cast<std::size_t>(&facets.at(cell) - facets.values().data());
  };
  for_each_side(facets, [&](Point a, Point b) {
    if (const Seam seam = seam_between(facets.values(), index(a), index(b));
        seam.jump < 0.2 && seam.tint < 20) {
      seams.push_back(seam);
    }
  });
  std::stable_sort(seams.begin(), seams.end(), [](const Seam& a, const Seam& b) {
    return 100 * a.jump + a.tint < 100 * b.jump + b.tint;
  });
  return seams;
}

/// How paper looks in this picture, judged by what is too dark or vivid to be blank.
struct Texture {
  double grain = 0;
  double jump = 0;

  [[nodiscard]] bool is_flat() const { return grain < 1 && jump < 0.01; }
};

Texture texture_of_paper(const std::vector<Facet>& facets, const std::vector<Seam>& seams) {
  std::vector<double> grains;
  for (const Facet& facet : facets) {
    if (!may_be_blank(facet)) {
      grains.push_back(facet.grain);
    }
  }
  if (grains.empty()) {
    std::transform(facets.begin(), facets.end(), std::back_inserter(grains),
                   [](const Facet& facet) { return facet.grain; });
  }
  std::sort(grains.begin(), grains.end());
  double jumps = 0;
  double count = 0;
  for (const Seam& seam : seams) {
    if (!may_be_blank(facets[seam.first])) {
      jumps += seam.jump;
      ++count;
    }
  }
  return {grains[grains.size() * 3 / 4], count > 0 ? jumps / count : 0};
}

std::vector<double> weigh_facets(const std::vector<Facet>& facets, const std::vector<Seam>& seams,
                                 const Texture& paper) {
  // Where little grain is left, the ripples beside an edge outdo it.
  const double trust = std::clamp(paper.grain - 1.5, 0.3, 3.0);
  std::vector<double> evidence;
  for (const Facet& facet : facets) {
    const double grain = facet.grain / std::max(1.0, paper.grain);
    evidence.push_back(trust * std::clamp(4 * (0.6 - grain), -1.5, 1.5));
  }
  for (const Seam& seam : seams) {
    const double jump = seam.jump / std::max(0.02, paper.jump);
    // Light does not change a tint, so the background's own shading is no sign of paper.
    const double share = std::max(seam.tint > 6 ? 0.0 : -1.0, 0.75 - 2 * jump);
    evidence[seam.first] += share;
    evidence[seam.second] += share;
  }
  return evidence;
}

/// Pale triangles that are all paper or all blank.
struct Stretch {
  std::vector<std::size_t> cells;
  double evidence = 0;
};

/// Joins neighbours across ever plainer seams, unless they are convincingly of different kinds.
/// Marks as unsure those that take their kind from beyond a plain seam.
std::vector<Stretch> find_stretches(const std::vector<Facet>& facets,
                                    const std::vector<Seam>& seams, const Texture& paper,
                                    std::vector<Blank>& blanks) {
  const std::vector<double> evidence = weigh_facets(facets, seams, paper);
  std::vector<Stretch> stretches;
  for (std::size_t cell = 0; cell < facets.size(); ++cell) {
    stretches.push_back(may_be_blank(facets[cell]) ? Stretch{{cell}, evidence[cell]} : Stretch{});
  }
  std::vector<std::size_t> homes(facets.size());
  std::iota(homes.begin(), homes.end(), 0);
  for (const Seam& seam : seams) {
    Stretch* strong = &stretches[homes[seam.first]];
    Stretch* weak = &stretches[homes[seam.second]];
    if (std::abs(strong->evidence) < std::abs(weak->evidence)) {
      std::swap(strong, weak);
    }
    const bool opposed = strong->evidence * weak->evidence < 0;
    if (strong == weak || strong->cells.empty() || weak->cells.empty() ||
        (opposed && std::abs(weak->evidence) >= convincing)) {
      continue;
    }
    const bool plain =
        seam.tint > 12 || (strong->evidence > 0 && seam.jump > 0.03 && seam.tint < 6);
    if (plain && std::abs(weak->evidence) >= convincing) {
      continue;
    }
    for (const std::size_t cell : weak->cells) {
      homes[cell] = homes[strong->cells.front()];
      strong->cells.push_back(cell);
      blanks[cell].sure = blanks[cell].sure && !(plain && opposed);
    }
    strong->evidence += weak->evidence;
    *weak = {};
  }
  std::erase_if(stretches, [](const Stretch& stretch) { return stretch.cells.empty(); });
  return stretches;
}

/// Whether its tint drifts, as the background's does and that of paint does not.
bool drifts(const std::vector<Facet>& facets, const Stretch& stretch) {
  const auto far = std::count_if(stretch.cells.begin(), stretch.cells.end(), [&](std::size_t cell) {
    return seam_between(facets, stretch.cells.front(), cell).tint > 10;
  });
  return 4 * far >= std::ssize(stretch.cells);
}

Rgb mean_color(const std::vector<Facet>& facets, const Stretch& stretch) {
  MeanColor mean;
  for (const std::size_t cell : stretch.cells) {
    mean.add(facets[cell].color);
  }
  return mean.value();
}

}  // namespace

Raster<Blank> find_blanks(const Raster<Facet>& board) {
  const std::vector<Facet>& facets = board.values();
  const std::vector<Seam> seams = find_seams(board);
  const Texture paper = texture_of_paper(facets, seams);
  std::vector<Blank> blanks(facets.size());
  const std::vector<Stretch> stretches = find_stretches(facets, seams, paper, blanks);

  std::vector<Rgb> background;
  for (const Stretch& stretch : stretches) {
    if (stretch.evidence >= convincing && drifts(facets, stretch)) {
      for (const std::size_t cell : stretch.cells) {
        background.push_back(facets[cell].color);
      }
    }
  }
  for (const Stretch& stretch : stretches) {
    const Rgb color = mean_color(facets, stretch);
    const bool known = std::any_of(background.begin(), background.end(),
                                   [&](Rgb other) { return contrast(color, other) <= 20; });
    // A smooth stretch that is not white or nearly so has been painted over.
    if (!known && paleness(color) < 0.8) {
      continue;
    }
    const bool sure = std::abs(stretch.evidence) >= convincing / 2 && (known || !paper.is_flat());
    for (const std::size_t cell : stretch.cells) {
      blanks[cell] = {stretch.evidence > 0, sure && blanks[cell].sure};
    }
  }
  Raster<Blank> placed(board.width(), board.height());
  std::copy(blanks.begin(), blanks.end(), &placed.at(0, 0));
  return placed;
}

}  // namespace floodit::detail::screenshot::triangles
