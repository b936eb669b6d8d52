#pragma once

#include <memory>
#include <optional>
#include <span>

#include "lanes/instruction_set.hpp"
#include "search/free/blobs.hpp"

namespace floodit::detail {

/// The vector work of the free search, for one thread.
class Grower {
 public:
  /// `slots` and `blobs` must outlive it.
  static std::unique_ptr<Grower> create(const Slots& slots, const Blobs& blobs,
                                        std::optional<Shade> goal, InstructionSet set);

  Grower() = default;
  Grower(const Grower&) = delete;
  Grower& operator=(const Grower&) = delete;
  virtual ~Grower() = default;

  /// Makes a blob the parent of what follows. Returns its distance to every slot.
  virtual std::span<const std::uint8_t> take(std::uint32_t blob) = 0;
  /// Each adds to `children` those that might be finished in `left` more moves.
  virtual void recolor(int left, Blobs& children) = 0;
  virtual void join(const Pieces& pieces, int left, Blobs& children) = 0;

  /// Whether the set is within one of the others, from about number `first` on. It is quickest if
  /// `order` lists the slots that fewest of them have first.
  virtual bool is_within_any(std::span<const std::uint64_t> set, const BitColumns& others,
                             std::size_t first, std::span<const Slot> order) = 0;

  /// The children made, but for joins that fail the first cuts.
  [[nodiscard]] virtual std::uint64_t tried() const = 0;
};

}  // namespace floodit::detail
