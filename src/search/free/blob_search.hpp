#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <vector>

#include "search/free/grower.hpp"
#include "search/workers.hpp"

namespace floodit::detail {

/// One question of the free game, on a connected board: are so many moves enough? It builds blobs
/// upward by cost, and keeps only the largest that pass the cuts. docs/proofs.md has the
/// argument. What it keeps is the same for any number of threads.
class BlobSearch {
 public:
  enum class Verdict {
    solved,
    refuted,
    missed,  ///< The width left blobs out, and those kept did not win.
    paused,
    stopped,
    out_of_memory,
  };

  /// Requires more than one region. With a `width` it is a beam, which keeps no more blobs than
  /// that of each cost and colour.
  BlobSearch(const Slots& slots, std::optional<Shade> goal, int moves, const Resources& resources,
             std::size_t width = ~std::size_t{0});

  /// Pauses between layers, once it has tried that many more states. Only then may it be run again.
  Verdict run(std::uint64_t more_states);

  [[nodiscard]] int moves() const { return static_cast<int>(moves_); }
  /// If it is solved, the last blob is the whole board. That may lack the move to the goal.
  [[nodiscard]] const BlobLayers& kept() const { return kept_; }
  [[nodiscard]] std::uint64_t states() const;
  [[nodiscard]] std::size_t bytes() const;

 private:
  /// Some blobs of one layer and colour, and their children of the next cost.
  struct Task {
    std::size_t cost;
    Shade shade;
    BlobRange parents;
    Blobs children;
    bool is_done = false;

    /// Sorting the children takes two lists more, and then the largest are indexed and kept.
    [[nodiscard]] std::size_t bytes() const {
      return children.bytes() * 3 / 2 + 2 * sizeof(Child) * children.size();
    }
  };

  struct Child {
    const Blobs* list;
    std::uint32_t number;
    std::uint32_t size;

    [[nodiscard]] const Origin& origin() const { return list->origin(number); }
    [[nodiscard]] std::span<const std::uint64_t> set() const { return list->set(number); }
  };

  void add_regions();
  bool add_layer();
  [[nodiscard]] std::vector<Task> plan_tasks() const;
  Grower& grower(std::size_t worker);
  bool grow_all(std::vector<Task>& tasks);
  void grow(Task& task, Grower& grower);
  [[nodiscard]] std::vector<std::vector<Child>> by_shade(const std::vector<Task>& tasks) const;
  bool keep_whole_board(const std::vector<std::vector<Child>>& children);
  std::optional<std::vector<Child>> largest(const std::vector<Child>& children, std::size_t most);
  std::optional<BlobRange> keep_largest(const std::vector<Child>& children);
  [[nodiscard]] std::vector<Slot> rarest_first(const std::vector<Child>& children) const;
  bool add_pieces(std::vector<Child>& children, BlobLayer& layer);
  bool thin_out(std::vector<Task>& tasks);
  bool make_room(std::size_t wanted);

  const Slots& slots_;
  std::optional<Shade> goal_;
  std::size_t moves_;
  Resources resources_;
  std::size_t width_;
  BlobLayers kept_;
  std::vector<std::unique_ptr<Grower>> growers_;
  std::size_t piece_bytes_ = 0;
  std::atomic<std::size_t> child_bytes_ = 0;
  bool out_of_memory_ = false;
  bool solved_ = false;
  bool is_narrowed_ = false;
};

}  // namespace floodit::detail
