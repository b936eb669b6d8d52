#if defined(FLOODIT_LANES_SIEVE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef FLOODIT_LANES_SIEVE_INL
#undef FLOODIT_LANES_SIEVE_INL
#else
#define FLOODIT_LANES_SIEVE_INL
#endif

#include <span>

#include "lanes/tile-inl.hpp"
#include "lanes/zone-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace floodit::detail::HWY_NAMESPACE {

/// Some slots of one band, which a sieve is asked for.
struct Probe {
  std::uint32_t band;
  Vector::WordArray words;
};

/// An index of up to 512 zones, which are added in batches of 64. It is bit-sliced: row s has bit i
/// if slot s rules out zone i, so ORing the rows of some slots rules out many zones a step. It is
/// only a sieve, with rows for some of the bands.
class Sieve {
 public:
  static constexpr std::uint32_t batch_size = 64;
  static constexpr std::uint32_t batches = 8;
  static constexpr std::uint32_t widest = 64;
  /// One bit for each zone.
  using Row = RegionSet<batches>;

  static constexpr std::uint32_t words = Vector::word_count;
  /// Those of one word's slots, and then an empty one.
  using Rows = std::array<Row, 65>;

  /// What a zone is ruled out by.
  enum class By { its_regions, other_regions };

  static std::size_t bytes_for(Bands bands) { return sizeof(Rows) * words * bands.size(); }

  Sieve() = default;
  HWY_INLINE Sieve(void* memory, Bands bands)
      : rows_(static_cast<Rows*>(memory)),
        first_word_(bands.begin * words),
        words_(bands.size() * words) {
    for (std::uint32_t word = 0; word < words_; ++word) {
      rows_[word].back() = Row::none();
    }
  }

  /// Writes only that batch's word of each row, so other threads may read the earlier ones.
  HWY_NOINLINE void add_batch(std::uint32_t batch, const Zone* zones, By by) {
    const Vector flip = by == By::its_regions ? Vector::none() : Vector::full();
    for (std::uint32_t first = 0; first < words_; first += words) {
      const std::uint32_t band = (first_word_ + first) / words;
      Tile tile;
      for (std::size_t number = 0; number < batch_size; ++number) {
        const Zone& zone = zones[number];
        const Vector is_there = Vector::repeat(band < zone.size() ? ~std::uint64_t{0} : 0);
        const Vector& regions = zone.bands()[std::min(band, zone.size() - 1)].regions;
        ((regions & is_there) ^ flip).to_words(&tile.line(0, number));
      }
      tile.transpose();
      for (std::uint32_t word = 0; word < words; ++word) {
        Rows& rows = rows_[first + word];
        for (std::size_t bit = 0; bit < 64; ++bit) {
          rows[bit].set_word(batch, tile.line(word, bit));
        }
      }
    }
  }

  /// Adds to each slot's count the zones of the first batch that it rules out.
  void count_first_batch(std::span<std::uint32_t> counts) const {
    for (std::uint32_t slot = 0; slot < 64 * words_; ++slot) {
      counts[64 * first_word_ + slot] +=
          static_cast<std::uint32_t>(std::popcount(rows_[slot / 64][slot % 64].word(0)));
    }
  }

  /// Where the rows of a probe's slots lie, which is the same in every sieve.
  class Places {
   public:
    HWY_INLINE explicit Places(const Probe& probe) : band_(probe.band) {
      for (std::uint32_t word = 0; word < words; ++word) {
        std::uint32_t* next = &offsets_[size_];
        size_ += static_cast<std::size_t>(std::popcount(probe.words[word]));
        for_each_bit_or_64<stride>(probe.words[word], [&](std::size_t bit) {
          *next++ = static_cast<std::uint32_t>(word * sizeof(Rows) + bit * sizeof(Row));
        });
      }
      std::fill_n(&offsets_[size_], stride, 64 * sizeof(Row));
    }

    [[nodiscard]] std::size_t size() const { return size_; }

   private:
    friend class Sieve;

    static constexpr std::size_t stride = 8;

    std::uint32_t band_;
    std::size_t size_ = 0;
    std::array<std::uint32_t, band_bits + stride> offsets_;
  };

  /// Takes from `left`, which has a word for each batch, the zones that the slots at the places
  /// from `begin` to `end` rule out. It reads only `Count` batches from `first` on. Returns how
  /// many zones of those are left.
  template <std::size_t Count>
  HWY_INLINE std::uint32_t sift(const Places& places, std::size_t begin, std::size_t end,
                                std::uint32_t first, std::uint64_t* left) const {
    auto out = RegionSet<Count>::none();
    if (const std::uint32_t word = places.band_ * words - first_word_; word < words_) {
      const auto* const rows = reinterpret_cast<const char*>(&rows_[word]) + first * sizeof *left;
      for (; begin < end; begin += 4) {
        for (std::size_t next = 0; next < 4; ++next) {
          out |= RegionSet<Count>::from_words(
              reinterpret_cast<const std::uint64_t*>(rows + places.offsets_[begin + next]));
        }
      }
    }
    (RegionSet<Count>::from_words(left + first) - out).to_words(left + first);
    int count = 0;
    for (std::size_t batch = 0; batch < Count; ++batch) {
      count += std::popcount(left[first + batch]);
    }
    return static_cast<std::uint32_t>(count);
  }

 private:
  Rows* rows_ = nullptr;
  std::uint32_t first_word_ = 0;
  std::uint32_t words_ = 0;
};

}  // namespace floodit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
