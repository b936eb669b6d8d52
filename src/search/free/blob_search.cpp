#include "search/free/blob_search.hpp"

#include <algorithm>
#include <numeric>

namespace floodit::detail {
namespace {

std::uint32_t members_of(std::span<const std::uint64_t> set) {
  int count = 0;
  for (const std::uint64_t word : set) {
    count += std::popcount(word);
  }
  return static_cast<std::uint32_t>(count);
}

}  // namespace

BlobSearch::BlobSearch(const Slots& slots, std::optional<Shade> goal, int moves,
                       const Resources& resources, std::size_t width)
    : slots_(slots),
      goal_(goal),
      moves_(static_cast<std::size_t>(moves)),
      resources_(resources),
      width_(width),
      kept_{Blobs(slots.words()), {}},
      growers_(resources.threads) {
  add_regions();
}

BlobSearch::Verdict BlobSearch::run(std::uint64_t more_states) {
  for (const std::uint64_t before = states(); !solved_ && kept_.layers.size() <= moves_;) {
    if (states() - before >= more_states) {
      return Verdict::paused;
    }
    if (!add_layer()) {
      return out_of_memory_ ? Verdict::out_of_memory : Verdict::stopped;
    }
  }
  return solved_ ? Verdict::solved : is_narrowed_ ? Verdict::missed : Verdict::refuted;
}

std::uint64_t BlobSearch::states() const {
  std::uint64_t total = 0;
  for (const auto& grower : growers_) {
    total += grower ? grower->tried() : 0;
  }
  return total;
}

void BlobSearch::add_regions() {
  BlobLayer& layer = kept_.layers.emplace_back();
  std::vector<std::uint64_t> set(slots_.words());
  for (Shade shade = 0; shade < slots_.shades(); ++shade) {
    const std::uint32_t begin = kept_.blobs.size();
    for_each_bit(slots_.of(shade), [&](std::size_t slot) {
      set_bit(set, slot);
      kept_.blobs.add({.shade = shade}, set);
      set[slot / 64] = 0;
    });
    layer.blobs.push_back({begin, kept_.blobs.size()});
  }
}

bool BlobSearch::add_layer() {
  constexpr std::size_t least_tasks_to_share = 24;
  child_bytes_ = 0;
  std::vector<Task> tasks = plan_tasks();
  const std::size_t threads = tasks.size() < least_tasks_to_share ? 1 : resources_.threads;
  if (!share_out(
          resources_.workers, threads, tasks.size(), 1,
          [&](std::size_t task, std::size_t worker) { grow(tasks[task], grower(worker)); }) ||
      !has_room()) {
    return false;
  }
  std::vector<std::vector<Child>> children = by_shade(tasks);
  if (keep_whole_board(children)) {
    return true;
  }
  BlobLayer layer;
  for (std::vector<Child>& of_shade : children) {
    const std::optional<BlobRange> largest = keep_largest(of_shade);
    if (!largest || (2 * kept_.layers.size() <= moves_ && !add_pieces(of_shade, layer))) {
      return false;
    }
    layer.blobs.push_back(*largest);
  }
  kept_.layers.push_back(std::move(layer));
  return true;
}

/// The pieces of a blob overlap in a connected way, so at least two of them can be taken off
/// without splitting the rest, and one of those costs no more than half.
std::vector<BlobSearch::Task> BlobSearch::plan_tasks() const {
  // Each task is a millisecond or so at most, so that polls are frequent.
  constexpr std::size_t work_per_task = std::size_t{1} << 24U;
  constexpr std::size_t work_per_parent = 1024;
  const std::size_t next = kept_.layers.size();
  std::vector<Task> tasks;
  for (std::size_t cost = next; cost-- > next / 2 + (next > 1 ? next % 2 : 0);) {
    for (Shade shade = 0; shade < slots_.shades(); ++shade) {
      const std::size_t pieces =
          cost > 0 ? kept_.layers[next - cost].pieces[shade].range.size() : 0;
      if (pieces == 0 && cost + 1 < next) {
        continue;
      }
      const auto run = static_cast<std::uint32_t>(1 + work_per_task / slots_.count() /
                                                          (work_per_parent + pieces));
      const BlobRange all = kept_.layers[cost].blobs[shade];
      for (std::uint32_t begin = all.begin; begin < all.end; begin += run) {
        tasks.push_back(
            {cost, shade, {begin, std::min(all.end, begin + run)}, Blobs(slots_.words())});
      }
    }
  }
  return tasks;
}

Grower& BlobSearch::grower(std::size_t worker) {
  if (!growers_[worker]) {
    growers_[worker] = Grower::create(slots_, kept_.blobs, goal_, resources_.instruction_set);
  }
  return *growers_[worker];
}

void BlobSearch::grow(Task& task, Grower& grower) {
  if (!has_room()) {
    return;
  }
  const std::size_t next = kept_.layers.size();
  const auto left = static_cast<int>(moves_ - next);
  for (std::uint32_t parent = task.parents.begin; parent < task.parents.end; ++parent) {
    grower.take(parent);
    if (task.cost + 1 == next) {
      grower.recolor(left, task.children);
    }
    if (task.cost > 0) {
      grower.join(kept_.layers[next - task.cost].pieces[task.shade], left, task.children);
    }
  }
  // Sorting them takes two more lists, and the index about as much as their sets.
  child_bytes_ += 2 * (task.children.bytes() + sizeof(Child) * task.children.size());
}

/// Largest first, and otherwise in the order that they were made.
std::vector<std::vector<BlobSearch::Child>> BlobSearch::by_shade(
    const std::vector<Task>& tasks) const {
  std::vector<std::vector<Child>> by_size(slots_.count() + 1);
  for (const Task& task : tasks) {
    for (std::uint32_t number = 0; number < task.children.size(); ++number) {
      const std::uint32_t size = members_of(task.children.set(number));
      by_size[size].push_back({&task.children, number, size});
    }
  }
  std::vector<std::vector<Child>> children(slots_.shades());
  for (; !by_size.empty(); by_size.pop_back()) {
    for (const Child& child : by_size.back()) {
      children[child.origin().shade].push_back(child);
    }
  }
  return children;
}

/// In another colour than the goal, it has passed the cuts only if a move is left.
bool BlobSearch::keep_whole_board(const std::vector<std::vector<Child>>& children) {
  const std::uint32_t regions = members_of(slots_.all());
  const Child* whole = nullptr;
  for (Shade shade = 0; shade < slots_.shades(); ++shade) {
    if (!children[shade].empty() && children[shade].front().size == regions &&
        (whole == nullptr || shade == goal_)) {
      whole = &children[shade].front();
    }
  }
  if (whole != nullptr) {
    kept_.blobs.add(whole->origin(), whole->set());
    solved_ = true;
  }
  return solved_;
}

/// Whatever finishes the game from a blob also does from a larger one of its colour. Threads sift
/// each batch by what was kept before it, and then the few that are left sift each other.
std::optional<BlobRange> BlobSearch::keep_largest(const std::vector<Child>& children) {
  constexpr std::size_t batch = 4096;
  constexpr std::size_t run = 256;
  const std::uint32_t begin = kept_.blobs.size();
  const std::vector<Slot> order = rarest_first(children);
  BitColumns largest(slots_.count());
  std::vector<std::uint8_t> is_within(std::min(batch, children.size()));
  for (std::size_t first = 0; first < children.size(); first += batch) {
    const std::size_t count = std::min(batch, children.size() - first);
    const std::size_t earlier = largest.size();
    const auto sift = [&](std::size_t number, std::size_t worker) {
      is_within[number] =
          grower(worker).is_within_any(children[first + number].set(), largest, 0, order) ? 1 : 0;
    };
    if ((earlier > 0 && !share_out(resources_.workers, resources_.threads, count, run, sift)) ||
        !has_room()) {
      return std::nullopt;
    }
    for (std::size_t number = 0; number < count; ++number) {
      const Child& child = children[first + number];
      if (is_within[number] == 0 &&
          !grower(0).is_within_any(child.set(), largest, earlier, order)) {
        if (largest.size() == width_) {
          is_narrowed_ = true;
          return BlobRange{begin, kept_.blobs.size()};
        }
        largest.add(child.set());
        kept_.blobs.add(child.origin(), child.set());
      }
    }
  }
  return BlobRange{begin, kept_.blobs.size()};
}

/// By a sample.
std::vector<Slot> BlobSearch::rarest_first(const std::vector<Child>& children) const {
  constexpr std::size_t sample = 256;
  std::vector<Slot> order;
  if (!children.empty()) {
    for_each_bit(slots_.all(), [&](std::size_t slot) { order.push_back(static_cast<Slot>(slot)); });
  }
  if (children.size() > 4 * sample) {
    std::vector<std::size_t> counts(slots_.count());
    for (std::size_t number = 0; number < children.size(); number += children.size() / sample) {
      for_each_bit(children[number].set(), [&](std::size_t slot) { ++counts[slot]; });
    }
    std::sort(order.begin(), order.end(), [&](Slot a, Slot b) { return counts[a] < counts[b]; });
  }
  return order;
}

/// A piece is kept even if a join contains it, since only pieces are joined to other blobs.
bool BlobSearch::add_pieces(std::vector<Child>& children, BlobLayer& layer) {
  std::erase_if(children, [](const Child& child) { return child.origin().piece != Origin::none; });
  const std::optional<BlobRange> largest = keep_largest(children);
  if (!largest) {
    return false;
  }
  // The depths, and two indexes in whole blocks, which may have room for as many again.
  const std::size_t columns =
      largest->size() == 0 ? 0 : std::size_t{2} * largest->size() + BitColumns::block_size;
  piece_bytes_ += (largest->size() + columns / 4) * slots_.count() + sizeof(Pieces);
  if (!has_room()) {
    return false;
  }
  Pieces& pieces = layer.pieces.emplace_back(slots_.count());
  pieces.range = *largest;
  pieces.depths.reserve(largest->size() * slots_.count());
  for (std::uint32_t piece = largest->begin; piece < largest->end; ++piece) {
    if (piece % BitColumns::block_size == 0 && !resources_.workers.keep_going(0)) {
      return false;
    }
    pieces.before.add(kept_.blobs.set(kept_.blobs.origin(piece).parent));
    pieces.after.add(kept_.blobs.set(piece));
    const std::span<const std::uint8_t> depth = grower(0).take(piece);
    pieces.depths.insert(pieces.depths.end(), depth.begin(), depth.end());
  }
  return true;
}

/// The list of blobs is counted three times, as it may have to move to one twice as long.
bool BlobSearch::has_room() {
  constexpr std::uint32_t most_blobs = Origin::none / 2;
  if (3 * kept_.blobs.bytes() + piece_bytes_ + child_bytes_ > resources_.memory ||
      kept_.blobs.size() > most_blobs) {
    out_of_memory_ = true;
  }
  return !out_of_memory_;
}

}  // namespace floodit::detail
