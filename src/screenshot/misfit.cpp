#include "screenshot/misfit.hpp"

#include <array>

namespace floodit::detail::screenshot {
namespace {

/// The outer blocks of a cell cut four by four. Each is a mean, so that grain cancels out.
using Look = std::array<Rgb, 12>;

/// `span` is the share of the cell's width to look at.
Look look_of(const Pixels& pixels, const Lattice& lattice, Point cell, double span) {
  const double pitch = std::min(lattice.across.pitch, lattice.down.pitch);
  const int samples = std::clamp(static_cast<int>(pitch / 6), 1, 3);
  const auto pixel = [&](const Axis& axis, int place, int sample, int length) {
    const double offset = span * ((sample + 0.5) / (4 * samples) - 0.5);
    return std::clamp(static_cast<int>(axis.pixel(place + 0.5 + offset)), 0, length - 1);
  };
  Look look;
  std::size_t next = 0;
  for_each_point({0, 0, 4, 4}, [&](int column, int row) {
    if (column % 3 == 0 || row % 3 == 0) {
      MeanColor mean;
      for_each_point({column * samples, row * samples, samples, samples}, [&](int x, int y) {
        mean.add(pixels.at(pixel(lattice.across, cell.x, x, pixels.width()),
                           pixel(lattice.down, cell.y, y, pixels.height())));
      });
      look[next++] = mean.value();
    }
  });
  return look;
}

double unlikeness(const Look& a, const Look& b) {
  constexpr int noise = 7;
  double sum = 0;
  for (std::size_t block = 0; block < a.size(); ++block) {
    sum += std::max(0, contrast(a[block], b[block]) - noise);
  }
  return sum / static_cast<double>(a.size());
}

struct Twins {
  Rgb color;
  std::vector<Point> places;
};

std::vector<Twins> group_twins(const Cells& cells) {
  constexpr std::size_t most = 64;
  std::vector<Twins> groups;
  for_each_point(bounds_of(cells), [&](int x, int y) {
    const Rgb color = cells.at(x, y).color;
    const auto group = std::find_if(groups.begin(), groups.end(), [&](const Twins& twins) {
      return contrast(twins.color, color) <= same_color;
    });
    if (group == groups.end() && groups.size() < most) {
      groups.push_back({color, {{x, y}}});
    } else {
      (group == groups.end() ? groups.back() : *group).places.push_back({x, y});
    }
  });
  return groups;
}

double change_within(const Pixels& pixels, const Lattice& lattice, const Cells& cells,
                     double span) {
  double sum = 0;
  for (const auto& [color, places] : group_twins(cells)) {
    const std::size_t count = places.size();
    for (std::size_t index = 0; index < count; ++index) {
      const Look look = look_of(pixels, lattice, places[index], span);
      Look plain;
      plain.fill(cells.at(places[index].x, places[index].y).color);
      double least = unlikeness(look, plain);
      // Distant twins, since neighbours share a stray edge too.
      for (const std::size_t step : {count / 2, count / 3}) {
        if (step > 0 && least > 0) {
          const Look twin = look_of(pixels, lattice, places[(index + step) % count], span);
          least = std::min(least, unlikeness(look, twin));
        }
      }
      sum += least;
    }
  }
  return sum;
}

}  // namespace

double measure_misfit(const Pixels& pixels, const Lattice& lattice, const Cells& cells) {
  double between = 1;
  for_each_point(bounds_of(cells), [&](int x, int y) {
    for (const Point other : {Point{x + 1, y}, Point{x, y + 1}}) {
      if (cells.contains(other.x, other.y) && differ(cells.at(x, y), cells.at(other.x, other.y))) {
        between += contrast(cells.at(x, y).color, cells.at(other.x, other.y).color) / 2.0;
      }
    }
  });
  const double pitch = std::min(lattice.across.pitch, lattice.down.pitch);
  const double whole =
      change_within(pixels, lattice, cells, std::clamp(1 - 3 / pitch, 0.4, 0.84)) / between;
  // The outlines of round or widely spaced tiles fall differently on the pixels of each. Their
  // middles are even, but show less of a stray edge too.
  constexpr double slight = 0.02;
  constexpr double smallest_shaped_tile = 10;
  if (whole <= slight || pitch < smallest_shaped_tile) {
    return whole;
  }
  return std::min(whole, slight + 3 * change_within(pixels, lattice, cells, 0.55) / between);
}

}  // namespace floodit::detail::screenshot
