#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <floodit/palette.hpp>
#include <set>

#include "base/spelling.hpp"
#include "base/unicode.hpp"
#include "board/color_finder.hpp"
#include "colors/everyday_names.hpp"
#include "colors/fills.hpp"

namespace floodit {
namespace detail {
namespace {

std::uint32_t ink_on(std::uint32_t fill) {
  const auto linear = [](int level) { return std::pow(level / 255.0, 2.2); };
  const auto [red, green, blue] = rgb_of(fill);
  // The luminance at which black and white have the same contrast.
  constexpr double even = 0.179;
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) > even ? 0x000000
                                                                                      : 0xFFFFFF;
}

/// Not a number, a letter, a code or a coloured square. Another emoji, or an ideograph, is a word.
bool is_word(std::string_view label) {
  if (is_ascii(label)) {
    const bool is_code = fill_named(label) && label.find_first_of("#(") != std::string_view::npos;
    return !is_code && std::count_if(label.begin(), label.end(), [](char c) {
                         return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
                       }) > 1;
  }
  constexpr char32_t end_of_alphabets = 0x2000;
  return !is_one_character(label) ||
         (!fill_named(label) && take_code_point(label).value >= end_of_alphabets);
}

/// Gives each swatch, which has its fill and its symbol, a name. `labels` has one for each.
void name_swatches(std::vector<Swatch>& swatches, const std::vector<std::string>& labels) {
  std::set<std::string> taken;
  // The colours that labels name, so that "gray" does not join "grey".
  std::set<Fill> said;
  std::vector<Rgb> colors;
  for (std::size_t color = 0; color < swatches.size(); ++color) {
    colors.push_back(rgb_of(swatches[color].fill));
    if (is_word(labels[color]) && taken.insert(color_key(labels[color])).second) {
      swatches[color].name = labels[color];
      if (const std::optional<Fill> fill = fill_named(labels[color])) {
        said.insert(*fill);
      }
    }
  }
  const auto offer = [&](std::size_t color, std::string_view name) {
    if (!swatches[color].name.empty()) {
      return;
    }
    const std::optional<Fill> fill = said.empty() ? std::nullopt : fill_named(name);
    if (!(fill && said.contains(*fill)) && taken.insert(color_key(name)).second) {
      swatches[color].name = name;
    }
  };
  const std::vector<std::string_view> words = offer_names(colors, offer);
  // "green 17" is the green whose cells show 17.
  for (std::size_t color = 0; color < swatches.size(); ++color) {
    for (std::string name = std::string(words[color]) + " " + swatches[color].symbol;
         swatches[color].name.empty(); name += '\'') {
      offer(color, name);
    }
  }
}

}  // namespace
}  // namespace detail

std::vector<Swatch> palette(const Board& board, const std::vector<std::string>& labels) {
  const bool relabelled = labels.size() == board.color_count() && labels != board.color_labels();
  std::vector<std::string> shown = relabelled ? labels : board.color_labels();
  while (shown.size() < board.color_count()) {
    shown.push_back(board.color_name(static_cast<Color>(shown.size())));
  }
  const std::vector<std::uint32_t> fills = relabelled || board.color_fills().empty()
                                               ? detail::choose_fills(board, shown)
                                               : board.color_fills();
  std::vector<Swatch> swatches;
  for (std::string& symbol : detail::color_symbols(board)) {
    const std::uint32_t fill = fills[swatches.size()];
    swatches.push_back({fill, detail::ink_on(fill), std::move(symbol)});
  }
  detail::name_swatches(swatches, shown);
  return swatches;
}

std::string css_color(std::uint32_t color) {
  std::array<char, 8> text{};
  static_cast<void>(std::snprintf(text.data(), text.size(), "#%06x", color & 0xFFFFFFU));
  return text.data();
}

}  // namespace floodit
