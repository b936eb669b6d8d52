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
  /// The change of brightness, as a share.
  double jump = 0;
  /// The contrast that is left at equal brightness.
  double tint = 0;
  std::size_t first = 0;
  std::size_t second = 0;
};

Seam seam_between(Rgb a, Rgb b) {
  const bool burnt_out = std::max(a.green, b.green) >= 250;
  const auto luma = [&](Rgb color) -> double {
    return burnt_out ? std::min({color.red, color.green, color.blue})
                     : 0.3 * color.red + 0.59 * color.green + 0.11 * color.blue;
  };
  if (luma(a) > luma(b)) {
    std::swap(a, b);
  }
  const double gain = (luma(b) + 8) / (luma(a) + 8);
  double tint = 0;
  for (const auto channel : {&Rgb::red, &Rgb::green, &Rgb::blue}) {
    tint = std::max(tint, std::abs(std::min(255.0, gain * a.*channel) - b.*channel));
  }
  return {std::log((luma(b) + haze) / (luma(a) + haze)), tint};
}

/// The faintest first.
std::vector<Seam> find_seams(const Raster<Facet>& facets) {
  std::vector<Seam> seams;
  const auto index = [&](Point cell) {
    return static_cast<std::size_t>(&facets.at(cell) - facets.values().data());
  };
  for_each_side(facets, [&](Point a, Point b) {
    if (const Seam seam = seam_between(facets.at(a).color, facets.at(b).color);
        seam.jump < 0.2 && seam.tint < 20) {
      seams.push_back({seam.jump, seam.tint, index(a), index(b)});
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

  [[nodiscard]] bool is_flat() const { return grain < 1 && jump < 0.008; }
  /// The weight of grain. Where little is left, the ripples beside an edge outdo it.
  [[nodiscard]] double trust() const { return std::clamp(grain - 1.5, 0.3, 3.0); }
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

/// For each of its two triangles.
double weigh_seam(const Seam& seam, const Texture& paper) {
  const double jump = seam.jump / std::max(0.015, paper.jump);
  // Light does not change a tint, so the background's own shading is no sign of paper.
  return std::max(seam.tint > 6 ? 0.0 : -1.0, 0.75 - 2 * jump);
}

std::vector<double> weigh_facets(const std::vector<Facet>& facets, const std::vector<Seam>& seams,
                                 const Texture& paper) {
  std::vector<double> evidence;
  for (const Facet& facet : facets) {
    const double grain = facet.grain / std::max(1.0, paper.grain);
    evidence.push_back(paper.trust() * std::clamp(4 * (0.6 - grain), -1.5, 1.5));
  }
  for (const Seam& seam : seams) {
    evidence[seam.first] += weigh_seam(seam, paper);
    evidence[seam.second] += weigh_seam(seam, paper);
  }
  return evidence;
}

/// Pale triangles that are all paper or all blank.
struct Stretch {
  std::vector<std::size_t> cells;
  double evidence = 0;
  Rgb color = {};
  /// Whether its tint drifts, as the background's does and that of paint does not.
  bool drifts = false;
  /// The seams within it across which the tint changes at all.
  std::size_t shaded_seams = 0;
  /// The part of the evidence that the seams give.
  double smoothness = 0;

  [[nodiscard]] bool is_shaded() const { return 3 * shaded_seams + 1 >= cells.size(); }
};

void describe(Stretch& stretch, const std::vector<Facet>& facets) {
  MeanColor mean;
  for (const std::size_t cell : stretch.cells) {
    mean.add(facets[cell].color);
  }
  stretch.color = mean.value();
  const auto far = std::count_if(stretch.cells.begin(), stretch.cells.end(), [&](std::size_t cell) {
    return seam_between(stretch.color, facets[cell].color).tint > 5;
  });
  stretch.drifts = 4 * far >= std::ssize(stretch.cells) && stretch.is_shaded();
}

/// Joins neighbours across ever plainer seams, unless they are convincingly of different kinds.
std::vector<Stretch> find_stretches(const std::vector<Facet>& facets,
                                    const std::vector<Seam>& seams, const Texture& paper) {
  const std::vector<double> evidence = weigh_facets(facets, seams, paper);
  std::vector<Stretch> stretches(facets.size());
  for (std::size_t cell = 0; cell < facets.size(); ++cell) {
    if (may_be_blank(facets[cell])) {
      stretches[cell] = {{cell}, evidence[cell]};
    }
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
    const bool plain =
        seam.tint > 12 || (strong->evidence > 0 && seam.jump > 0.025 && seam.tint < 6);
    if (strong == weak || strong->cells.empty() || weak->cells.empty() || plain ||
        (opposed && std::abs(weak->evidence) >= convincing)) {
      continue;
    }
    for (const std::size_t cell : weak->cells) {
      homes[cell] = homes[strong->cells.front()];
      strong->cells.push_back(cell);
    }
    strong->evidence += weak->evidence;
    *weak = {};
  }
  for (const Seam& seam : seams) {
    if (homes[seam.first] == homes[seam.second]) {
      Stretch& stretch = stretches[homes[seam.first]];
      stretch.shaded_seams += seam.tint > 1 ? 1 : 0;
      stretch.smoothness += 2 * weigh_seam(seam, paper);
    }
  }
  std::erase_if(stretches, [](const Stretch& stretch) { return stretch.cells.empty(); });
  for (Stretch& stretch : stretches) {
    describe(stretch, facets);
  }
  return stretches;
}

/// What the other stretches say about one: the evidence of those that look like it.
struct Kin {
  double paper = 0;
  double blank = 0;
  /// Whether it has a colour of a stretch that is surely background.
  bool background = false;
};

Kin kin_of(const Stretch& stretch, const std::vector<Stretch>& stretches,
           const std::vector<Facet>& facets) {
  Kin kin;
  for (const Stretch& other : stretches) {
    if (other.evidence < 0 && &other != &stretch) {
      const Seam seam = seam_between(other.color, stretch.color);
      kin.paper -= seam.tint < 8 && seam.jump < 0.25 ? other.evidence : 0;
    } else if (other.evidence > 0) {
      const bool painted = !other.drifts && paleness(other.color) < 0.8;
      kin.blank += &other == &stretch || painted ? 0 : other.evidence;
      kin.background = kin.background ||
                       (other.drifts && other.evidence > 2 * convincing &&
                        std::any_of(other.cells.begin(), other.cells.end(), [&](std::size_t cell) {
                          return contrast(facets[cell].color, stretch.color) <= 20;
                        }));
    }
  }
  return kin;
}

Blank judge(const Stretch& stretch, const Kin& kin, const Texture& paper) {
  constexpr double plenty = 4 * convincing;
  const double pallor = paleness(stretch.color);
  const bool white = pallor > 0.96 && stretch.color.green >= 250;
  const bool like_paper = kin.paper > plenty && 8 * kin.paper > kin.blank && !white;
  if (stretch.evidence > 0 && !kin.background && pallor < 0.8) {
    // Smooth but tinted: paint, unless it is shaded as the background of a tinted screen is.
    return {kin.paper < plenty && stretch.is_shaded(),
            kin.paper > plenty || (paper.is_flat() && !stretch.is_shaded())};
  }
  double evidence = stretch.evidence;
  if (like_paper && !kin.background) {
    // Paper loses its texture where it is brightest.
    if (evidence > 2 * convincing - paper.trust()) {
      const bool among_blanks = kin.blank > 2 * plenty;
      return {among_blanks || evidence > 2 * plenty,
              among_blanks && evidence > plenty && stretch.is_shaded()};
    }
    evidence -= 2 * convincing - paper.trust();
  } else if (!like_paper && kin.blank > plenty && (kin.background || pallor >= 0.8)) {
    evidence += 2 * convincing - paper.trust();
  }
  if (evidence < 0 && stretch.smoothness > 2 * convincing && !like_paper) {
    // Ripples and noise pass for grain, but nothing makes paper smooth.
    return {true, false};
  }
  return {evidence > 0,
          std::abs(evidence) >= convincing / 2 && (kin.background || !paper.is_flat())};
}

}  // namespace

Raster<Blank> find_blanks(const Raster<Facet>& board) {
  const std::vector<Facet>& facets = board.values();
  const std::vector<Seam> seams = find_seams(board);
  const Texture paper = texture_of_paper(facets, seams);
  const std::vector<Stretch> stretches = find_stretches(facets, seams, paper);
  Raster<Blank> blanks(board.width(), board.height());
  for (const Stretch& stretch : stretches) {
    const Blank blank = judge(stretch, kin_of(stretch, stretches, facets), paper);
    for (const std::size_t cell : stretch.cells) {
      const auto index = static_cast<int>(cell);
      blanks.at(index % board.width(), index / board.width()) = blank;
    }
  }
  return blanks;
}

}  // namespace floodit::detail::screenshot::triangles
