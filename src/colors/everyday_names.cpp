#include "colors/everyday_names.hpp"

#include <array>
#include <cmath>
#include <map>
#include <string_view>

namespace floodit::detail {
namespace {

struct Shade {
  /// In degrees: 0 is red, 120 green and 240 blue.
  double hue = 0;
  double saturation = 0;
  double value = 0;
  double lightness = 0;
};

Shade shade_of(Rgb color) {
  const double high = std::max({color.red, color.green, color.blue});
  const double low = std::min({color.red, color.green, color.blue});
  const double range = std::max(high - low, 1.0);
  double sixths = 4 + (color.red - color.green) / range;
  if (high == color.red) {
    sixths = 6 + (color.green - color.blue) / range;
  } else if (high == color.green) {
    sixths = 2 + (color.blue - color.red) / range;
  }
  return {std::fmod(60 * sixths, 360), (high - low) / std::max(high, 1.0), high / 255,
          (high + low) / 510};
}

std::string_view hue_name(double hue) {
  using Band = std::pair<double, std::string_view>;
  constexpr std::array<Band, 8> bands = {{{14, "red"},
                                          {42, "orange"},
                                          {70, "yellow"},
                                          {172, "green"},
                                          {190, "cyan"},
                                          {252, "blue"},
                                          {296, "purple"},
                                          {338, "pink"}}};
  for (const auto& [end, name] : bands) {
    if (hue < end) {
      return name;
    }
  }
  return "red";
}

std::string_view colorful_name(const Shade& shade) {
  struct Variant {
    std::string_view hue;
    bool applies;
    std::string_view name;
  };
  const bool pale = shade.saturation < 0.45 && shade.value > 0.8;
  const bool deep = shade.saturation > 0.68;
  const std::array<Variant, 15> variants = {{
      {"red", pale || (shade.hue > 180 && shade.hue < 350 && !deep && shade.value > 0.8), "pink"},
      {"red", shade.saturation < 0.5 && shade.value < 0.75, "brown"},
      {"orange", shade.value < 0.7 || (shade.value < 0.82 && shade.saturation < 0.75 && !pale),
       "brown"},
      {"orange", pale && shade.saturation < 0.35, "beige"},
      {"yellow", shade.hue < 48 && shade.value < 0.75, "brown"},
      {"yellow", shade.value < 0.62, "olive"},
      {"yellow", shade.saturation < 0.17, "beige"},
      {"green", shade.hue > 165 && shade.value < 0.6, "teal"},
      {"cyan", shade.value < (shade.hue < 183 ? 0.85 : 0.68), "teal"},
      {"blue", shade.hue > 245 && shade.saturation < 0.4, "purple"},
      {"purple", pale && shade.hue > 280, "pink"},
      {"pink", shade.hue > 330 && deep && shade.value < 0.88, "red"},
      {"pink", shade.value < 0.7, "purple"},
      {"pink", shade.saturation > 0.75 && shade.hue < 320, "magenta"},
      {"pink", shade.hue < 305 && !pale, "purple"},
  }};
  const std::string_view name = hue_name(shade.hue);
  for (const Variant& variant : variants) {
    if (variant.hue == name && variant.applies) {
      return variant.name;
    }
  }
  return name;
}

std::string_view plain_name(const Shade& shade) {
  const double chroma = shade.saturation * shade.value;
  if (chroma < 0.1 || (shade.saturation < 0.23 && shade.value < 0.7)) {
    if (shade.value < 0.24) {
      return "black";
    }
    return shade.value > 0.87 ? "white" : "gray";
  }
  return colorful_name(shade);
}

using Rivals = std::vector<std::size_t>;
using Families = std::map<std::string_view, Rivals>;

/// Amber is yellow by itself, but orange beside lemon.
void move_to_free_hues(Families& families, const std::vector<Shade>& shades) {
  for (std::size_t color = 0; color < shades.size(); ++color) {
    Rivals& rivals = families[plain_name(shades[color])];
    for (const double turn : {-10.0, 10.0}) {
      Shade turned = shades[color];
      turned.hue = std::fmod(turned.hue + turn + 360, 360);
      const bool outermost = std::all_of(rivals.begin(), rivals.end(), [&](std::size_t rival) {
        return rival == color ||
               std::remainder(shades[color].hue - shades[rival].hue, 360) / turn >= 0.7;
      });
      if (Rivals& free = families[plain_name(turned)];
          rivals.size() > 1 && outermost && free.empty()) {
        std::erase(rivals, color);
        free.push_back(color);
        break;
      }
    }
  }
}

/// Darkest first.
std::vector<std::string> family_names(std::string_view family, const Rivals& rivals,
                                      const std::vector<Shade>& shades) {
  const std::string plain(family);
  if (rivals.size() <= 1) {
    return {plain};
  }
  if (rivals.size() == 2) {
    const double mean = (shades[rivals[0]].lightness + shades[rivals[1]].lightness) / 2;
    return mean < 0.45 ? std::vector{"dark " + plain, plain} : std::vector{plain, "light " + plain};
  }
  std::vector<std::string> names = {"dark " + plain, plain};
  while (names.size() + 1 < rivals.size()) {
    names.push_back(plain + " " + std::to_string(names.size()));
  }
  names.push_back("light " + plain);
  return names;
}

/// Nobody says "light white" or "light black".
void move_to_gray(Families& families, const std::vector<Shade>& shades) {
  const auto darker = [&](std::size_t a, std::size_t b) {
    return shades[a].lightness < shades[b].lightness;
  };
  for (const std::string_view extreme : {"black", "white"}) {
    Rivals& rivals = families[extreme];
    while (rivals.size() > 1) {
      const auto grayest = extreme == "black"
                               ? std::max_element(rivals.begin(), rivals.end(), darker)
                               : std::min_element(rivals.begin(), rivals.end(), darker);
      families["gray"].push_back(*grayest);
      rivals.erase(grayest);
    }
  }
}

}  // namespace

bool differ_in_hue(Rgb a, Rgb b) {
  const Shade first = shade_of(a);
  const Shade second = shade_of(b);
  return std::min(first.saturation * first.value, second.saturation * second.value) > 0.07 &&
         std::abs(std::remainder(first.hue - second.hue, 360)) > 20;
}

std::vector<std::string> name_colors(const std::vector<Rgb>& colors) {
  std::vector<Shade> shades;
  Families families;
  for (const Rgb color : colors) {
    families[plain_name(shade_of(color))].push_back(shades.size());
    shades.push_back(shade_of(color));
  }
  move_to_free_hues(families, shades);
  move_to_gray(families, shades);
  std::vector<std::string> names(colors.size());
  for (auto& [family, rivals] : families) {
    std::stable_sort(rivals.begin(), rivals.end(), [&](std::size_t a, std::size_t b) {
      return shades[a].lightness < shades[b].lightness;
    });
    const std::vector<std::string> choices = family_names(family, rivals, shades);
    for (std::size_t rank = 0; rank < rivals.size(); ++rank) {
      names[rivals[rank]] = choices[rank];
    }
  }
  return names;
}

Board colored_board(int rows, int columns, std::vector<Color> cells,
                    const std::vector<Rgb>& colors) {
  Board board(rows, columns, std::move(cells), name_colors(colors));
  std::vector<Fill> fills(colors.size());
  std::transform(colors.begin(), colors.end(), fills.begin(), packed);
  board.set_color_fills(std::move(fills));
  return board;
}

}  // namespace floodit::detail
