#if defined(FLOODIT_LANES_NEIGHBOR_TABLE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_LANES_NEIGHBOR_TABLE_INL
#undef FLOODIT_LANES_NEIGHBOR_TABLE_INL
#else
#define FLOODIT_LANES_NEIGHBOR_TABLE_INL
#endif

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "lanes/zone-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// For each slot, the set of its neighbours. A wide table holds only the bands that they can be in.
template <class Form>
class NeighborTable {
 public:
  /// Wide sets that are passed to it need this many more bands than they use.
  static constexpr std::uint32_t padding = Form::is_wide ? bands_per_row - 1 : 0;

  /// `reach` has, for each band, those that its neighbours are in.
  explicit NeighborTable(std::span<const Bands> reach)
      : sheets_(Form::template room<Sheets>(reach.size())) {
    for (std::size_t band = 0; band < sheets_.size(); ++band) {
      const Bands around = Form::is_wide ? reach[band] : Bands{0, width};
      sheets_[band] = {size_, around};
      size_ += (around.size() + width - 1) / width;
    }
    rows_.reset(new Sheet[size_]);
    for (std::size_t sheet = 0; sheet < size_; ++sheet) {
      for (auto& of_word : rows_[sheet]) {
        clear(of_word[64]);
      }
    }
  }

  [[nodiscard]] std::size_t bytes() const { return size_ * sizeof(Sheet); }

  /// `for_each_neighbor(visit)` must visit the slots of its neighbours.
  template <class ForEach>
  HWY_INLINE void set(std::uint32_t slot, ForEach for_each_neighbor) {
    const Sheets& sheets = sheets_[slot / band_bits];
    const Bands around = Form::range(sheets.around);
    const auto row = [first = &rows_[sheets.first], slot](std::uint32_t sheet) -> Row& {
      return first[Form::is_wide ? sheet : 0][slot % band_bits / 64][slot % 64];
    };
    for (std::uint32_t sheet = 0; sheet * width < around.size(); ++sheet) {
      clear(row(sheet));
    }
    for_each_neighbor([row, around](std::uint32_t other) HWY_ATTR {
      const std::uint32_t bit = other - around.begin * band_bits;
      row(bit / (width * band_bits))[bit / band_bits % width].insert(bit % band_bits);
    });
  }

  /// Calls `visit(band, neighbors)` until it has given all the neighbours that lie before the band
  /// `end`. The sources are `sources(band, word)` for the given bands and words. A wide
  /// table reads each band of the sources after visits for those before.
  template <std::size_t Stride, class Sources, class Visit>
  HWY_INLINE void around(Bands bands, Bands words, Sources sources, std::uint32_t end,
                         Visit visit) const {
    Row found;
    const auto gather = [&](const Sheet& sheet, const auto& word_at) HWY_ATTR {
      for (std::uint32_t word = words.begin; word < words.end; ++word) {
        for_each_bit_or_64<Stride>(word_at(word), [&](std::size_t bit) HWY_ATTR {
          for (std::uint32_t part = 0; part < width; ++part) {
            found[part] |= sheet[word][bit][part];
          }
        });
      }
    };
    const auto hand_over = [&](std::uint32_t first) HWY_ATTR {
      for (std::uint32_t part = 0; part < width; ++part) {
        visit(first + part, found[part]);
      }
      clear(found);
    };
    clear(found);
    // The band that `found` begins at. Sheets that begin there too are gathered into it.
    std::uint32_t at = Form::is_wide ? end : 0;
    for (std::uint32_t band = bands.begin; band < bands.end; ++band) {
      const auto word_at = [&](std::uint32_t word) HWY_ATTR { return sources(band, word); };
      // The near bands run out early in a game.
      std::uint64_t any = band == 0 && !Form::is_wide ? 1 : 0;
      for (std::uint32_t word = words.begin; word < words.end; ++word) {
        any |= word_at(word);
      }
      if (any == 0) {
        continue;
      }
      for_each_sheet(band, end, [&](const Sheet& sheet, std::uint32_t first) HWY_ATTR {
        if (const std::uint32_t before = std::exchange(at, first);
            before != first && before != end) {
          hand_over(before);
        }
        gather(sheet, word_at);
      });
    }
    if (!Form::is_wide || at != end) {
      hand_over(at);
    }
  }

 private:
  static constexpr std::uint32_t width = Form::is_wide ? bands_per_row : Form::bands;
  struct alignas(width % 2 == 0 ? 64 : 32) Row : std::array<Vector, width> {};
  /// A row for each slot of a band. After each word's rows there is an empty one.
  using Sheet = std::array<std::array<Row, 65>, Vector::word_count>;

  /// The sheets of one band.
  struct Sheets {
    std::size_t first;
    Bands around;
  };

  static HWY_INLINE void clear(Row& row) {
    for (Vector& part : row) {
      part = Vector::none();
    }
  }

  template <class Visit>
  HWY_INLINE void for_each_sheet(std::uint32_t band, std::uint32_t end, Visit visit) const {
    if constexpr (Form::is_wide) {
      const auto [first, around] = sheets_[band];
      const Sheet* sheet = &rows_[first];
      for (std::uint32_t at = around.begin; at < std::min(around.end, end); at += width) {
        visit(*sheet++, at);
      }
    } else {
      visit(rows_[band], 0);
    }
  }

  typename Form::template Room<Sheets> sheets_;
  std::size_t size_ = 0;
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): a vector would clear the rows of unused slots too.
  std::unique_ptr<Sheet[]> rows_;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
