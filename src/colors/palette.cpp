#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <cstdio>
#include <floodit/palette.hpp>
#include <map>
#include <set>
#include <tuple>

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

/// For families, such as the blues, that are too large for "dark" and "light" to tell apart. Each
/// is the middle of what is called so, which is not always the fill that its name is drawn in.
constexpr auto shade_words = std::to_array<std::pair<std::string_view, Fill>>({
    {"red", 0xDD2222},         {"dark red", 0x8B1010},     {"crimson", 0xC8143C},
    {"maroon", 0x661424},      {"brick red", 0xB04030},    {"coral", 0xFA7060},
    {"orange", 0xF58C14},      {"dark orange", 0xD55E00},  {"light orange", 0xFFB060},
    {"peach", 0xFFC8A0},       {"brown", 0x8B5A2B},        {"dark brown", 0x50301A},
    {"light brown", 0xB88850}, {"beige", 0xE8DAB2},        {"yellow", 0xF5E432},
    {"gold", 0xE0B820},        {"light yellow", 0xFAF596}, {"mustard", 0xB0A830},
    {"olive", 0x7F7F1A},       {"dark olive", 0x4A4A14},   {"green", 0x2CA02C},
    {"dark green", 0x145020},  {"light green", 0x90E080},  {"bright green", 0x30E030},
    {"lime", 0x9BE020},        {"mint", 0x98F0C0},         {"sea green", 0x209868},
    {"emerald", 0x30D080},     {"moss green", 0x608838},   {"sage", 0x88B088},
    {"teal", 0x12857F},        {"dark teal", 0x0C4848},    {"light teal", 0x60B8B4},
    {"cyan", 0x22D3E8},        {"turquoise", 0x35E0C8},    {"light cyan", 0xA0F0F4},
    {"blue", 0x1468C8},        {"dark blue", 0x1C2C98},    {"light blue", 0xA0C8F4},
    {"navy", 0x101C58},        {"bright blue", 0x2030F0},  {"sky blue", 0x56B4E9},
    {"steel blue", 0x4878A0},  {"periwinkle", 0x8080F0},   {"purple", 0x8338B8},
    {"dark purple", 0x481860}, {"light purple", 0xB078E0}, {"violet", 0x9028F0},
    {"indigo", 0x4C14A0},      {"lavender", 0xC8B8F0},     {"plum", 0x882860},
    {"mauve", 0xA06898},       {"magenta", 0xE020C8},      {"pink", 0xF08CBC},
    {"dark pink", 0xC86898},   {"light pink", 0xFAC4D8},   {"hot pink", 0xF84098},
    {"gray", 0x8C8C8C},        {"dark gray", 0x505050},    {"light gray", 0xCCCCCC},
    {"black", 0x141414},       {"white", 0xF7F7F7},
});

/// What it is called when it has no rival.
std::string family_of(Fill fill) { return name_colors({rgb_of(fill)})[0]; }

/// Not a number, a letter, a code or a coloured square. Another emoji, or an ideograph, is a word.
bool is_word(std::string_view label) {
  if (is_ascii(label)) {
    const bool is_code = fill_named(label) && label.find_first_of("#(") != std::string_view::npos;
    return !is_code && std::count_if(label.begin(), label.end(),
                                     [](char c) { return std::isalpha(c) != 0; }) > 1;
  }
  constexpr char32_t end_of_alphabets = 0x2000;
  return !is_one_character(label) ||
         (!fill_named(label) && take_code_point(label).value >= end_of_alphabets);
}

class Namer {
 public:
  explicit Namer(std::vector<Swatch>& swatches) : swatches_(swatches) {
    for (const Swatch& swatch : swatches) {
      families_[family_of(swatch.fill)].push_back(colors_.size());
      colors_.push_back(rgb_of(swatch.fill));
    }
  }

  void keep_words(const std::vector<std::string>& labels) {
    for (std::size_t color = 0; color < swatches_.size(); ++color) {
      if (is_word(labels[color]) && taken_.insert(color_key(labels[color])).second) {
        swatches_[color].name = labels[color];
        if (const std::optional<Fill> fill = fill_named(labels[color])) {
          said_.insert(*fill);
        }
      }
    }
  }

  /// Such as "dark blue", "blue" and "light blue".
  void name_small_families() {
    constexpr std::size_t most_colors = 64;
    constexpr std::size_t most_members = 3;
    if (colors_.size() > most_colors) {
      return;
    }
    const std::vector<std::string> words = name_colors(colors_);
    for (const auto& [family, members] : families_) {
      for (const std::size_t color : members) {
        if (members.size() <= most_members && std::isdigit(words[color].back()) == 0) {
          offer(color, words[color]);
        }
      }
    }
  }

  /// Each word goes to the nearest of its family, if that is near.
  void name_shades() {
    constexpr int most_contrast = 64;
    std::vector<std::tuple<int, std::size_t, std::string_view>> matches;
    for (const auto& [word, fill] : shade_words) {
      for (const std::size_t color : families_[family_of(fill)]) {
        if (const int apart = contrast(colors_[color], rgb_of(fill)); apart <= most_contrast) {
          matches.emplace_back(apart, color, word);
        }
      }
    }
    std::sort(matches.begin(), matches.end());
    for (const auto& [apart, color, word] : matches) {
      offer(color, std::string(word));
    }
  }

  /// "green 17" is the green whose cells show 17.
  void name_by_symbols() {
    for (const auto& [family, members] : families_) {
      for (const std::size_t color : members) {
        if (members.size() == 1) {
          offer(color, family);
        }
        for (std::string name = family + " " + swatches_[color].symbol;
             swatches_[color].name.empty(); name += '\'') {
          offer(color, name);
        }
      }
    }
  }

 private:
  void offer(std::size_t color, const std::string& name) {
    if (!swatches_[color].name.empty()) {
      return;
    }
    const std::optional<Fill> fill = fill_named(name);
    if (!(fill && said_.contains(*fill)) && taken_.insert(color_key(name)).second) {
      swatches_[color].name = name;
    }
  }

  std::vector<Swatch>& swatches_;
  std::vector<Rgb> colors_;
  std::map<std::string, std::vector<std::size_t>> families_;
  std::set<std::string> taken_;
  /// The colours that labels name, so that "gray" does not join "grey".
  std::set<Fill> said_;
};

/// Gives each swatch, which has its fill and its symbol, a name. `labels` has one for each.
void name_swatches(std::vector<Swatch>& swatches, const std::vector<std::string>& labels) {
  Namer namer(swatches);
  namer.keep_words(labels);
  namer.name_small_families();
  if (std::any_of(swatches.begin(), swatches.end(),
                  [](const Swatch& swatch) { return swatch.name.empty(); })) {
    namer.name_shades();
    namer.name_by_symbols();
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
