#include "search/free/blob_search.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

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
  std::vector<Task> tasks = plan_tasks();
  if (!grow_all(tasks)) {
    return false;
  }
  std::vector<std::vector<Child>> children = by_shade(tasks);
  if (keep_whole_board(children)) {
    return true;
  }
  BlobLayer layer;
  for (std::vector<Child>& of_shade : children) {
    const std::optional<BlobRange> range = keep_largest(of_shade);
    if (!range || (2 * kept_.layers.size() <= moves_ && !add_pieces(of_shade, layer))) {
      return false;
    }
    layer.blobs.push_back(*range);
  }
  kept_.layers.push_back(std::move(layer));
  child_bytes_ = 0;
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

/// Where memory is short, the children are made in waves, and thinned out after each.
bool BlobSearch::grow_all(std::vector<Task>& tasks) {
  constexpr std::size_t least_tasks_to_share = 24;
  const std::size_t threads = tasks.size() < least_tasks_to_share ? 1 : resources_.threads;
  const auto grow_if_room = [&](std::size_t number, std::size_t worker) {
    if (!tasks[number].is_done && bytes() <= resources_.memory) {
      grow(tasks[number], grower(worker));
    }
  };
  while (share_out(resources_.workers, threads, tasks.size(), 1, grow_if_room)) {
    if (bytes() <= resources_.memory) {
      return make_room(0);
    }
    if (!thin_out(tasks) || !make_room(resources_.memory / 16)) {
      break;
    }
  }
  return false;
}

void BlobSearch::grow(Task& task, Grower& grower) {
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
  task.is_done = true;
  child_bytes_ += task.bytes();
}

/// Drops the joins that `keep_largest` would. Recolourings may be kept as pieces, so they all stay.
bool BlobSearch::thin_out(std::vector<Task>& tasks) {
  std::vector<Child> survivors;
  for (const std::vector<Child>& of_shade : by_shade(tasks)) {
    const std::optional<std::vector<Child>> found = largest(of_shade, of_shade.size());
    if (!found) {
      return false;
    }
    survivors.insert(survivors.end(), found->begin(), found->end());
  }
  std::sort(survivors.begin(), survivors.end(), [](const Child& a, const Child& b) {
    return std::pair(a.list, a.number) < std::pair(b.list, b.number);
  });
  auto next = survivors.begin();
  child_bytes_ = 0;
  for (Task& task : tasks) {
    Blobs left(slots_.words());
    for (std::uint32_t number = 0; number < task.children.size(); ++number) {
      const bool survives =
          next != survivors.end() && next->list == &task.children && next->number == number;
      next += survives ? 1 : 0;
      if (survives || task.children.origin(number).piece == Origin::none) {
        left.add(task.children.origin(number), task.children.set(number));
      }
    }
    task.children = std::move(left);
    child_bytes_ += task.bytes();
  }
  return true;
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
/// each batch by what was kept before it, and then the few that are left sift each other. It
/// stops once it has found more than `most`.
std::optional<std::vector<BlobSearch::Child>> BlobSearch::largest(
    const std::vector<Child>& children, std::size_t most) {
  constexpr std::size_t batch = 4096;
  constexpr std::size_t run = 256;
  const std::vector<Slot> order = rarest_first(children);
  std::vector<Child> found;
  BitColumns index(slots_.count());
  std::vector<std::uint8_t> is_within(std::min(batch, children.size()));
  for (std::size_t first = 0; first < children.size() && found.size() <= most; first += batch) {
    const std::size_t count = std::min(batch, children.size() - first);
    const std::size_t earlier = index.size();
    const auto sift = [&](std::size_t number, std::size_t worker) {
      is_within[number] =
          grower(worker).is_within_any(children[first + number].set(), index, 0, order) ? 1 : 0;
    };
    if (earlier > 0 && !share_out(resources_.workers, resources_.threads, count, run, sift)) {
      return std::nullopt;
    }
    for (std::size_t number = 0; number < count && found.size() <= most; ++number) {
      const Child& child = children[first + number];
      if (is_within[number] == 0 && !grower(0).is_within_any(child.set(), index, earlier, order)) {
        index.add(child.set());
        found.push_back(child);
      }
    }
  }
  return found;
}

std::optional<BlobRange> BlobSearch::keep_largest(const std::vector<Child>& children) {
  const std::optional<std::vector<Child>> found = largest(children, width_);
  if (!found) {
    return std::nullopt;
  }
  is_narrowed_ |= found->size() > width_;
  const std::uint32_t begin = kept_.blobs.size();
  for (const Child& child : std::span(*found).first(std::min(found->size(), width_))) {
    kept_.blobs.add(child.origin(), child.set());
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
  const std::optional<BlobRange> kept = keep_largest(children);
  if (!kept) {
    return false;
  }
  constexpr std::size_t block = BitColumns::block_size;
  const std::size_t slots = slots_.count();
  const std::size_t columns = (kept->size() + block - 1) / block * block;
  piece_bytes_ += columns / 4 * slots + sizeof(Pieces);
  Pieces& pieces = layer.pieces.emplace_back(slots, *kept);
  // The depths by slot are as large again, and worth less, so they leave half of the memory.
  for (const auto& [depths, size, memory] :
       {std::tuple(&pieces.depths, kept->size() * slots, resources_.memory),
        {&pieces.depths_by_slot, columns * slots, resources_.memory / 2}}) {
    depths->resize(bytes() + size <= memory ? size : 0);
    piece_bytes_ += depths->size();
  }
  for (std::uint32_t number = 0; number < kept->size(); ++number) {
    if (number % block == 0 && !resources_.workers.keep_going(0)) {
      return false;
    }
    const std::uint32_t piece = kept->begin + number;
    pieces.before.add(kept_.blobs.set(kept_.blobs.origin(piece).parent));
    pieces.after.add(kept_.blobs.set(piece));
    pieces.set_depth(number, grower(0).take(piece));
  }
  return true;
}

std::size_t BlobSearch::bytes() const { return kept_.blobs.bytes() + piece_bytes_ + child_bytes_; }

/// Drops the pieces' depths, those of the dearest first, until that much more would fit.
bool BlobSearch::make_room(std::size_t wanted) {
  for (const auto depths : {&Pieces::depths_by_slot, &Pieces::depths}) {
    for (std::size_t cost = kept_.layers.size(); cost-- > 0;) {
      for (Pieces& pieces : kept_.layers[cost].pieces) {
        if (bytes() + wanted > resources_.memory) {
          piece_bytes_ -= std::exchange(pieces.*depths, {}).size();
        }
      }
    }
  }
  out_of_memory_ = bytes() + wanted > resources_.memory || kept_.blobs.size() > Origin::none / 2;
  return !out_of_memory_;
}

}  // namespace floodit::detail
