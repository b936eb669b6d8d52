// Cores: version 1, and version 3 for the fixed game.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <deque>
#include <utility>

#include "proof/checks.hpp"

namespace floodit::checker {
namespace {

using Word = std::uint64_t;

/// 64 regions' part in a core.
struct Slice {
  Word core = 0;
  /// Those next to it, and not in it.
  Word rim = 0;
};

/// While its regions are all untouched, `level` other moves are not enough.
struct Core {
  std::size_t level;
  /// The slices before and after these are empty.
  std::size_t first;
  std::vector<Slice> slices;

  [[nodiscard]] Word rim_at(std::size_t word) const {
    return word - first < slices.size() ? slices[word - first].rim : 0;
  }
};

/// The regions of one colour in a word.
struct ColorMask {
  std::size_t color;
  Word regions;
};

constexpr Word bit_of(std::size_t region) { return Word{1} << (region % 64); }

template <class Visit>
void for_each_region(std::size_t word, Word bits, Visit visit) {
  for (; bits != 0; bits &= bits - 1) {
    visit(64 * word + static_cast<std::size_t>(std::countr_zero(bits)));
  }
}

class CoreChecker {
 public:
  CoreChecker(Regions regions, Lines& lines)
      : regions_(std::move(regions)),
        lines_(lines),
        masks_(regions_.color.size() / 64 + 1),
        built_(masks_.size()),
        added_(masks_.size()),
        core_for_color_(regions_.of_color.size()),
        color_in_core_(regions_.of_color.size()) {
    // A core lies in a band of distances, and so in few words.
    regions_.renumber(/*depth_first=*/false);
    for (std::size_t color = 0; color < regions_.of_color.size(); ++color) {
      for (const std::size_t region : regions_.of_color[color]) {
        mask_of(color, region) |= bit_of(region);
      }
    }
  }

  std::size_t check() {
    const std::string_view after_cores = regions_.start == none ? "start" : "bound";
    for (std::string_view word = lines_.next_line(); word != after_cores;
         word = lines_.next_line()) {
      lines_.require(lines_.number(word) == cores_.size() + 1, "a core is missing or out of order");
      add_core();
    }
    return regions_.start == none ? check_starts() : check_bound(regions_.start);
  }

 private:
  Word& mask_of(std::size_t color, std::size_t region) {
    std::vector<ColorMask>& masks = masks_[region / 64];
    if (masks.empty() || masks.back().color != color) {
      masks.push_back({color, 0});
    }
    return masks.back().regions;
  }

  [[nodiscard]] const Core& core_numbered(std::size_t id) const {
    lines_.require(id >= 1 && id <= cores_.size(),
                   "it refers to a core that does not come before it");
    return cores_[id - 1];
  }

  /// `ID DEFAULT COLOUR:CORE... CELL...`. The set is built here, so it holds by construction.
  void add_core() {
    begin_ = built_.size();
    end_ = 0;
    const std::size_t fallback = lines_.number(lines_.next_word());
    std::size_t level = fallback == 0 ? 0 : include(core_numbered(fallback));
    while (!lines_.at_line_end()) {
      const std::string_view word = lines_.next_word();
      if (const std::size_t colon = word.find(':'); colon != std::string_view::npos) {
        const std::size_t color = lines_.number(word.substr(0, colon));
        lines_.require(fallback != 0 && color < core_for_color_.size() && !is_listed(color),
                       "a colour is unknown, repeated, or in a core of level 0");
        const Core& after = core_numbered(lines_.number(word.substr(colon + 1)));
        core_for_color_[color] = {cores_.size() + 1, &after};
        level = std::min(level, include(after));
      } else {
        const std::size_t region = region_named(word, regions_, lines_);
        widen(region / 64, region / 64 + 1);
        added_[region / 64] |= bit_of(region);
      }
    }
    lines_.require(begin_ < end_, "a core is empty");
    if (fallback != 0) {
      add_guards(core_numbered(fallback));
    }
    take_in_added();
    require_sealed();
    cores_.push_back({level, begin_, {built_.data() + begin_, built_.data() + end_}});
    std::fill(built_.data() + begin_, built_.data() + end_, Slice{});
  }

  [[nodiscard]] bool is_listed(std::size_t color) const {
    return core_for_color_[color].first == cores_.size() + 1;
  }

  void widen(std::size_t begin, std::size_t end) {
    begin_ = std::min(begin_, begin);
    end_ = std::max(end_, end);
  }

  /// Returns the level above it.
  std::size_t include(const Core& after) {
    widen(after.first, after.first + after.slices.size());
    Slice* into = &built_[after.first];
    for (const Slice& slice : after.slices) {
      into->core |= slice.core;
      into++->rim |= slice.rim;
    }
    return after.level + 1;
  }

  /// The regions of each colour next to that colour's core keep its move from touching the core.
  void add_guards(const Core& fallback) {
    for (std::size_t word = begin_; word < end_; ++word) {
      Word guards = 0;
      for (const auto& [color, regions] : masks_[word]) {
        const Core& after = is_listed(color) ? *core_for_color_[color].second : fallback;
        guards |= after.rim_at(word) & regions;
      }
      added_[word] |= guards;
    }
  }

  /// The neighbours of the rest came with the cores that it was taken from.
  void take_in_added() {
    for (std::size_t word = begin_, end = end_; word < end; ++word) {
      const Word added = std::exchange(added_[word], 0) & ~built_[word].core;
      built_[word].core |= added;
      for_each_region(word, added, [&](std::size_t region) {
        const std::vector<std::size_t>& around = regions_.neighbors[region];
        lines_.require(region != regions_.start, "a core includes the start");
        if (!around.empty()) {
          widen(around.front() / 64, around.back() / 64 + 1);
        }
        for (const std::size_t next : around) {
          built_[next / 64].rim |= bit_of(next);
        }
      });
    }
    for (std::size_t word = begin_; word < end_; ++word) {
      built_[word].rim &= ~built_[word].core;
    }
  }

  /// Each colour next to the core must be in it, so that no finishing move can touch it. The goal
  /// is finished only once everything is touched.
  void require_sealed() {
    const std::size_t id = cores_.size() + 1;
    for (std::size_t word = begin_; word < end_; ++word) {
      for (const auto& [color, regions] : masks_[word]) {
        color_in_core_[color] = (built_[word].core & regions) != 0 ? id : color_in_core_[color];
      }
    }
    for (std::size_t word = begin_; word < end_; ++word) {
      for (const auto& [color, regions] : masks_[word]) {
        lines_.require(color_in_core_[color] == id || color == regions_.goal ||
                           (built_[word].rim & regions) == 0,
                       "a core is not sealed");
      }
    }
  }

  /// One or more of `start CELL CLAIM STEPS CORE`, and then `bound CLAIM` for all starts.
  std::size_t check_starts() {
    std::vector<std::size_t> bounds(regions_.color.size());
    for (std::size_t start = 0; start < bounds.size(); ++start) {
      bounds[start] = regions_.finishing_moves(start);
    }
    std::string_view word = "start";
    for (; word == "start"; word = lines_.next_line()) {
      const std::size_t start = region_named(lines_.next_word(), regions_, lines_);
      const std::size_t bound = check_bound(start);
      const std::vector<std::size_t> distances = distances_to(start, regions_.neighbors);
      for (std::size_t other = 0; other < bounds.size(); ++other) {
        const std::size_t distance = distances[other];
        bounds[other] = std::max({bounds[other], distance, bound - std::min(bound, distance)});
      }
    }
    lines_.require(word == "bound", "expected a start or the bound");
    const std::size_t claim = lines_.number(lines_.next_word());
    lines_.require(lines_.at_line_end(), "the bound has too many words");
    lines_.require(claim <= *std::min_element(bounds.begin(), bounds.end()),
                   "the bound claimed does not follow for every start");
    return claim;
  }

  /// `CLAIM STEPS CORE`.
  std::size_t check_bound(std::size_t start) {
    const std::size_t claim = lines_.number(lines_.next_word());
    const std::size_t steps = lines_.number(lines_.next_word());
    const std::size_t id = lines_.number(lines_.next_word());
    lines_.require(lines_.at_line_end(), "the bound has too many words");
    std::size_t proved = regions_.finishing_moves(start);
    if (id != 0) {
      const std::vector<bool> touched = regions_.touched_after(start, steps);
      const Core& core = core_numbered(id);
      for (std::size_t slice = 0; slice < core.slices.size(); ++slice) {
        for_each_region(core.first + slice, core.slices[slice].core, [&](std::size_t region) {
          lines_.require(!touched[region], "the last core is already touched");
        });
      }
      proved += steps + core.level + 1;
    } else if (steps > 0) {
      const std::vector<bool> touched = regions_.touched_after(start, steps - 1);
      lines_.require(std::count(touched.begin(), touched.end(), false) > 0,
                     "fewer blind steps touch everything");
      proved += steps;
    }
    lines_.require(claim == proved, "the bound claimed is not the one that follows");
    return claim;
  }

  Regions regions_;
  Lines& lines_;
  /// For each word.
  std::vector<std::vector<ColorMask>> masks_;
  std::deque<Core> cores_;
  // The core being built. Both are empty outside the words from `begin_` to `end_`.
  std::vector<Slice> built_;
  std::vector<Word> added_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  // For each colour, the last core that listed it and what it named; and the last that had it.
  std::vector<std::pair<std::size_t, const Core*>> core_for_color_;
  std::vector<std::size_t> color_in_core_;
};

}  // namespace

std::size_t check_cores(Regions regions, Lines& lines) {
  return CoreChecker(std::move(regions), lines).check();
}

}  // namespace floodit::checker
