// Checks that the layers of blobs in a certificate leave out nothing that could win the free game.
#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>

#include "proof/checks.hpp"

namespace floodit::checker {
namespace {

using Bits = std::vector<std::uint64_t>;

bool share_a_bit(const Bits& first, const Bits& second) {
  for (std::size_t word = 0; word < first.size(); ++word) {
    if ((first[word] & second[word]) != 0) {
      return true;
    }
  }
  return false;
}

bool contains(const Bits& outer, const Bits& inner) {
  for (std::size_t word = 0; word < outer.size(); ++word) {
    if ((inner[word] & ~outer[word]) != 0) {
      return false;
    }
  }
  return true;
}

template <class Serves>
bool any_source(std::vector<std::size_t>& sources, bool thorough, Serves serves) {
  constexpr std::ptrdiff_t few = 3;
  const auto end = thorough ? sources.end() : sources.begin() + std::min(few, std::ssize(sources));
  const auto found = std::find_if(sources.begin(), end, serves);
  if (found != end) {
    std::rotate(sources.begin(), found, found + 1);
  }
  return found != end;
}

/// The three reasons why a blob is no part of a cheapest answer within the moves left. Each is
/// about the game on the graph with that blob contracted to one region.
class Cuts {
 public:
  /// Each region's distance from a blob; 0 for those in it.
  using Depths = std::vector<std::int16_t>;

  /// `goal` is a colour of the island, or `none`.
  Cuts(const Island& island, std::size_t goal)
      : goal_(goal), of_color_(island.color_numbers.size()) {
    for (std::size_t region = 0; region < island.size(); ++region) {
      Depths& row = distances_.emplace_back();
      for (const std::size_t distance : distances_to(region, island.neighbors)) {
        row.push_back(static_cast<std::int16_t>(distance));
      }
      of_color_[island.color[region]].push_back(region);
      span_sources_.push_back(region);
    }
    cover_sources_ = of_color_;
  }

  [[nodiscard]] const Depths& depths_from(std::size_t region) const { return distances_[region]; }

  /// Unless `thorough`, it measures only from the sources that last served.
  bool rule_out(const Depths& depths, std::size_t own_color, std::size_t left, bool thorough) {
    unfinished_.clear();
    for (std::size_t color = 0; color < of_color_.size(); ++color) {
      if (color != goal_ && (color == own_color ||
                             std::any_of(of_color_[color].begin(), of_color_[color].end(),
                                         [&](std::size_t region) { return depths[region] > 0; }))) {
        unfinished_.push_back(color);
      }
    }
    const std::size_t to_finish = unfinished_.size() - (goal_ == none ? 1 : 0);
    const auto is_too_long = [&](std::size_t source) { return span(depths, source) > 2 * left; };
    const auto cannot_be_first = [&](std::size_t color) {
      return any_source(cover_sources_[color], thorough, [&](std::size_t source) {
        return cover(depths, source, color, color == own_color) + to_finish - 1 > left;
      });
    };
    return to_finish > left ||
           (to_finish > 0 &&
            std::all_of(unfinished_.begin(), unfinished_.end(), cannot_be_first)) ||
           any_source(span_sources_, thorough, is_too_long);
  }

 private:
  [[nodiscard]] std::size_t span(const Depths& depths, std::size_t source) const {
    const Depths& direct = distances_[source];
    std::int16_t most = 0;
    for (std::size_t region = 0; region < depths.size(); ++region) {
      const auto by_blob = static_cast<std::int16_t>(depths[source] + depths[region]);
      most = std::max(most, std::min(direct[region], by_blob));
    }
    return static_cast<std::size_t>(most);
  }

  /// Counting far regions as nearer only makes them cheaper to cover.
  [[nodiscard]] std::size_t cover(const Depths& depths, std::size_t source, std::size_t color,
                                  bool with_blob) const {
    const auto bit_at = [](int distance) { return std::uint64_t{1} << std::min(distance, 63); };
    const Depths& direct = distances_[source];
    std::uint64_t found = with_blob ? bit_at(depths[source]) : 0;
    for (const std::size_t region : of_color_[color]) {
      const int distance = std::min<int>(direct[region], depths[source] + depths[region]);
      found |= depths[region] > 0 ? bit_at(distance) : 0;
    }
    Stretches stretches;
    for (; found != 0; found &= found - 1) {
      stretches.add(static_cast<std::size_t>(std::countr_zero(found)));
    }
    return stretches.moves;
  }

  std::size_t goal_;
  std::vector<Depths> distances_;
  std::vector<std::vector<std::size_t>> of_color_;
  /// All the regions, and those of each colour, with the last to serve first.
  std::vector<std::size_t> span_sources_;
  std::vector<std::vector<std::size_t>> cover_sources_;
  std::vector<std::size_t> unfinished_;
};

struct Blob {
  std::size_t color = 0;
  Cuts::Depths depths;
  Bits regions = {};
  /// Of a piece: its regions before its last move.
  Bits before = {};

  void list_regions() {
    regions.assign((depths.size() + 63) / 64, 0);
    for (std::size_t region = 0; region < depths.size(); ++region) {
      regions[region / 64] |= std::uint64_t{depths[region] == 0} << (region % 64);
    }
  }

  void add(const Cuts::Depths& other) {
    std::transform(depths.begin(), depths.end(), other.begin(), depths.begin(),
                   [](std::int16_t a, std::int16_t b) { return std::min(a, b); });
  }
};

struct Stratum {
  std::vector<Blob> lines;
  /// For each colour, places in `lines`.
  std::vector<std::vector<std::size_t>> blobs;
  std::vector<std::vector<std::size_t>> pieces;
};

class BlobChecker {
 public:
  BlobChecker(const Claim& claim, Lines& lines)
      : claim_(claim), island_(claim.island), lines_(lines), cuts_(island_, claim.goal) {}

  void check() {
    open_layer();
    for (std::size_t region = 0; region < island_.size(); ++region) {
      keep({island_.color[region], cuts_.depths_from(region)}, false);
    }
    for (std::size_t cost = 1; cost <= claim_.moves; ++cost) {
      lines_.require(lines_.next_line() == "layer" && lines_.at_line_end(), "expected a layer");
      open_layer();
      while (read_blob(cost)) {
      }
      check_recolorings(cost);
      for (std::size_t piece_cost = 1; 2 * piece_cost <= cost; ++piece_cost) {
        check_joins(cost, piece_cost);
      }
    }
  }

 private:
  void open_layer() {
    const std::vector<std::vector<std::size_t>> empty(island_.color_numbers.size());
    layers_.push_back({{}, empty, empty});
  }

  void keep(Blob blob, bool is_piece) {
    lines_.require(std::any_of(blob.depths.begin(), blob.depths.end(), std::identity()),
                   "a blob is the whole island");
    Stratum& layer = layers_.back();
    (is_piece ? layer.pieces : layer.blobs)[blob.color].push_back(layer.lines.size());
    blob.list_regions();
    layer.lines.push_back(std::move(blob));
  }

  [[nodiscard]] const Blob& named(std::string_view word, std::size_t cost) const {
    const std::size_t place = cost == 0 ? claim_.region_named(word) : lines_.number(word);
    lines_.require(place < layers_[cost].lines.size(), "there is no such blob");
    return layers_[cost].lines[place];
  }

  [[nodiscard]] Blob recolored(const Blob& parent, std::size_t color) const {
    Blob child{color, parent.depths};
    for (std::size_t region = 0; region < island_.size(); ++region) {
      if (parent.depths[region] == 1 && island_.color[region] == color) {
        child.add(cuts_.depths_from(region));
      }
    }
    return child;
  }

  /// Each is rebuilt from its parents, since the argument holds only for blobs that can be made.
  bool read_blob(std::size_t cost) {
    const bool is_join = lines_.next_line_is("join");
    const bool is_piece = lines_.next_line_is("piece");
    if (!is_join && !is_piece && !lines_.next_line_is("blob")) {
      return false;
    }
    lines_.next_line();
    const std::string_view parent = lines_.next_word();
    if (is_join) {
      const std::string_view piece_word = lines_.next_word();
      const std::size_t piece_cost = lines_.number(lines_.next_word());
      lines_.require(piece_cost > 0 && piece_cost < cost, "there is no such layer");
      const Blob& piece = named(piece_word, piece_cost);
      Blob child = named(parent, cost - piece_cost);
      lines_.require(child.color == piece.color && share_a_bit(child.regions, piece.regions),
                     "the blobs do not join");
      child.add(piece.depths);
      keep(std::move(child), false);
    } else {
      const std::size_t color = island_.color_numbered(lines_.number(lines_.next_word()));
      lines_.require(color != none, "the island has no such colour");
      const Blob& before = named(parent, cost - 1);
      Blob child = recolored(before, color);
      child.before = before.regions;
      keep(std::move(child), is_piece);
    }
    lines_.require(lines_.at_line_end(), "the line is too long");
    return true;
  }

  void require_cut_or_kept(Blob& child, std::size_t cost, bool as_piece) {
    const std::size_t left = claim_.moves - cost;
    if (cuts_.rule_out(child.depths, child.color, left, false)) {
      return;
    }
    child.list_regions();
    const Stratum& layer = layers_[cost];
    const std::vector<std::size_t>& kept = (as_piece ? layer.pieces : layer.blobs)[child.color];
    const auto holds_child = [&](std::size_t place) {
      return contains(layer.lines[place].regions, child.regions);
    };
    lines_.require(std::any_of(kept.begin(), kept.end(), holds_child) ||
                       cuts_.rule_out(child.depths, child.color, left, true),
                   "the layer above leaves out a blob that might win");
  }

  void check_recolorings(std::size_t cost) {
    const Stratum& below = layers_[cost - 1];
    for (const std::vector<std::size_t>& of_color : below.blobs) {
      for (const std::size_t place : of_color) {
        for (std::size_t color = 0; color < below.blobs.size(); ++color) {
          Blob child = recolored(below.lines[place], color);
          if (child.depths == below.lines[place].depths) {
            continue;
          }
          require_cut_or_kept(child, cost, false);
          if (2 * cost <= claim_.moves) {
            require_cut_or_kept(child, cost, true);
          }
        }
      }
    }
  }

  void check_joins(std::size_t cost, std::size_t piece_cost) {
    const Stratum& heavy = layers_[cost - piece_cost];
    const Stratum& light = layers_[piece_cost];
    Blob child;
    for (child.color = 0; child.color < heavy.blobs.size(); ++child.color) {
      for (const std::size_t place : heavy.blobs[child.color]) {
        const Blob& parent = heavy.lines[place];
        for (const std::size_t piece_place : light.pieces[child.color]) {
          const Blob& piece = light.lines[piece_place];
          if (!share_a_bit(parent.regions, piece.before) &&
              share_a_bit(parent.regions, piece.regions)) {
            child.depths = parent.depths;
            child.add(piece.depths);
            require_cut_or_kept(child, cost, false);
          }
        }
      }
    }
  }

  const Claim& claim_;
  const Island& island_;
  Lines& lines_;
  Cuts cuts_;
  std::vector<Stratum> layers_;
};

}  // namespace

void check_blobs(const Claim& claim, Lines& lines) {
  constexpr std::size_t most_regions = 4096;
  lines.require(claim.island.size() <= most_regions, "the island is too large for layers");
  lines.require(claim.moves < claim.island.size(), "so many moves are always enough");
  BlobChecker(claim, lines).check();
}

}  // namespace floodit::checker
