#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <floodit/palette.hpp>
#include <optional>
#include <set>
#include <string_view>

namespace floodit {
namespace {

/// Okabe and Ito's palette, its six most distinct first, then four from Paul Tol's.
constexpr std::array<std::uint32_t, 12> safe_fills = {0x0072B2, 0xE69F00, 0x009E73, 0xF0E442,
                                                      0xCC79A7, 0x56B4E9, 0xD55E00, 0x222222,
                                                      0xDDDDDD, 0x882255, 0x332288, 0x999933};

struct NamedFill {
  std::string_view name;
  std::uint32_t fill;
};

constexpr std::array<NamedFill, 42> named_fills = {{
    {"red", 0xD62728},    {"green", 0x2CA02C},  {"blue", 0x1F5FD0},    {"yellow", 0xF5DC28},
    {"orange", 0xFF8C1A}, {"purple", 0x8338B8}, {"violet", 0x9B59D0},  {"pink", 0xF78FC0},
    {"brown", 0x8B5A2B},  {"black", 0x1A1A1A},  {"white", 0xF7F7F7},   {"gray", 0x8C8C8C},
    {"grey", 0x8C8C8C},   {"cyan", 0x22D3E0},   {"magenta", 0xDD33CC}, {"teal", 0x12857F},
    {"lime", 0x9BE020},   {"navy", 0x14246E},   {"olive", 0x7F7F1A},   {"maroon", 0x7A1420},
    {"gold", 0xE0B020},   {"beige", 0xE8DAB2},  {"indigo", 0x4B2EA0},  {"turquoise", 0x35D0BA},
    {"silver", 0xC0C0C0}, {"aqua", 0x22D3E0},   {"r", 0xD62728},       {"g", 0x2CA02C},
    {"b", 0x1F5FD0},      {"y", 0xF5DC28},      {"o", 0xFF8C1A},       {"p", 0x8338B8},
    {"w", 0xF7F7F7},      {"🟥", 0xD62728},   {"🟩", 0x2CA02C},    {"🟦", 0x1F5FD0},
    {"🟨", 0xF5DC28},   {"🟧", 0xFF8C1A},   {"🟪", 0x8338B8},    {"🟫", 0x8B5A2B},
    {"⬛", 0x1A1A1A},      {"⬜", 0xF7F7F7},
}};

std::uint32_t channel(std::uint32_t color, unsigned shift) { return color >> shift & 0xFFU; }

std::uint32_t halfway(std::uint32_t from, std::uint32_t to) {
  return (from >> 1U & 0x7F7F7FU) + (to >> 1U & 0x7F7F7FU);
}

bool is_alphanumeric(char c) {
  return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

std::optional<std::uint32_t> fill_named(const std::string& name) {
  std::string key;
  for (const char c : name) {
    if (c != ' ' && c != '-' && c != '_') {
      key += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
  }
  if (key.size() == 7 && key[0] == '#' &&
      key.find_first_not_of("0123456789abcdef", 1) == std::string::npos) {
    return static_cast<std::uint32_t>(std::stoul(key.substr(1), nullptr, 16));
  }
  for (const auto& [known, fill] : named_fills) {
    if (key == known) {
      return fill;
    }
    if (key.ends_with(known) && key.size() == known.size() + 5 && key.starts_with("light")) {
      return halfway(fill, 0xFFFFFF);
    }
    if (key.ends_with(known) && key.size() == known.size() + 4 && key.starts_with("dark")) {
      return halfway(fill, 0);
    }
  }
  return std::nullopt;
}

/// Past the safe palette, steps by the golden ratio through each channel; symbols do the rest.
std::uint32_t default_fill(std::size_t number) {
  if (number < safe_fills.size()) {
    return safe_fills[number];
  }
  return static_cast<std::uint32_t>(number * std::uint64_t{0x9E3779B97F4A7C15} >> 40U);
}

std::uint32_t ink_on(std::uint32_t fill) {
  const auto linear = [&](unsigned shift) { return std::pow(channel(fill, shift) / 255.0, 2.2); };
  // The luminance at which black and white have the same contrast.
  constexpr double even = 0.179;
  return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0) > even ? 0x000000 : 0xFFFFFF;
}

/// Short names serve as they are. Others get their initial if it is free, or else the first free
/// letter or number.
void assign_symbols(const Board& board, std::vector<Swatch>& swatches) {
  std::set<std::string> taken;
  const auto claim = [&](Color color, const std::string& symbol) {
    if (swatches[color].symbol.empty() && !symbol.empty() &&
        std::all_of(symbol.begin(), symbol.end(), is_alphanumeric) && taken.insert(symbol).second) {
      swatches[color].symbol = symbol;
    }
  };
  for (Color color = 0; color < swatches.size(); ++color) {
    const std::string& name = board.color_name(color);
    claim(color, name.size() <= 2 || name.find_first_not_of("0123456789") == std::string::npos
                     ? name.substr(0, 5)
                     : "");
  }
  for (Color color = 0; color < swatches.size(); ++color) {
    const std::string& name = board.color_name(color);
    const char initial = name.empty() ? ' ' : name[0];
    claim(color,
          std::string(1, initial >= 'a' && initial <= 'z' ? static_cast<char>(initial - 'a' + 'A')
                                                          : initial));
  }
  std::size_t spare = 0;
  for (Color color = 0; color < swatches.size(); ++color) {
    for (; swatches[color].symbol.empty(); ++spare) {
      claim(color, spare < 26 ? std::string(1, static_cast<char>('A' + spare))
                              : std::to_string(spare - 25));
    }
  }
}

}  // namespace

std::vector<Swatch> palette(const Board& board, const std::vector<std::string>& labels) {
  std::vector<Swatch> swatches(board.color_count());
  // Letters name colours only if all do: in "a b c", b is not blue.
  std::set<std::uint32_t> distinct;
  for (Color color = 0; color < swatches.size(); ++color) {
    if (const auto fill = fill_named(labels.size() == swatches.size() ? labels[color]
                                                                      : board.color_name(color))) {
      swatches[color].fill = *fill;
      distinct.insert(*fill);
    }
  }
  const bool as_named = distinct.size() == swatches.size();
  for (Color color = 0; color < swatches.size(); ++color) {
    swatches[color].fill = as_named ? swatches[color].fill : default_fill(color);
    if (!board.color_fills().empty()) {
      swatches[color].fill = board.color_fills()[color];
    }
    swatches[color].ink = ink_on(swatches[color].fill);
  }
  assign_symbols(board, swatches);
  return swatches;
}

std::string css_color(std::uint32_t color) {
  std::array<char, 8> text{};
  static_cast<void>(std::snprintf(text.data(), text.size(), "#%06x", color & 0xFFFFFFU));
  return text.data();
}

}  // namespace floodit
