#include "board/cell_patches.hpp"

#include <algorithm>
#include <utility>

namespace floodit::detail {

CellPatches::CellPatches(const Board& board)
    : board_(board), marks_(board.cells().size(), none - 1) {
  // Enough for the border of a small board.
  links_.reserve(128);
}

void CellPatches::choose(Cell cell) {
  if (is_taken(cell)) {
    chosen_ = patch_of(cell);
    return;
  }
  chosen_ = static_cast<Number>(patches_.size());
  patches_.push_back({chosen_, board_.cells()[cell]});
  push(patches_.back(), cell);
  spread();
}

void CellPatches::recolor(Color color) {
  patches_[chosen_].color = color;
  spread();
  for (const Number met : std::exchange(patches_[chosen_].met, {})) {
    if (const Number other = root(met); patches_[other].color != color) {
      patches_[chosen_].met.push_back(other);
    } else if (other != chosen_) {
      join(other);
    }
  }
  std::vector<Number>& met = patches_[chosen_].met;
  std::sort(met.begin(), met.end());
  met.erase(std::unique(met.begin(), met.end()), met.end());
}

std::vector<bool> CellPatches::held() const {
  std::vector<bool> inside(marks_.size());
  for (Cell cell = 0; cell < marks_.size(); ++cell) {
    inside[cell] = holds(cell);
  }
  return inside;
}

Color CellPatches::color_at(Cell cell) const {
  return is_taken(cell) ? patches_[patch_of(cell)].color : board_.cells()[cell];
}

CellPatches::Number CellPatches::root(Number patch) const {
  while (patches_[patch].joined_to != patch) {
    patch = patches_[patch].joined_to;
  }
  return patch;
}

inline void CellPatches::push(Patch& patch, Cell cell) {
  if (spare_links_.first == none) {
    spare_links_.first = static_cast<Number>(links_.size());
    links_.emplace_back();
  }
  const List link = std::exchange(spare_links_, links_[spare_links_.first].rest);
  links_[link.first] = {cell, std::exchange(patch.border(board_.cells()[cell]), link)};
}

inline Cell CellPatches::pop(List& list) {
  Link& link = links_[list.first];
  const List freed = std::exchange(list, link.rest);
  link.rest = std::exchange(spare_links_, freed);
  return link.cell;
}

[[gnu::flatten]] void CellPatches::spread() {
  const Number own = chosen_;
  const Neighborhood neighborhood(board_);
  Patch& patch = patches_[own];
  const auto reach = [&](Cell beside) {
    if (marks_[beside] / 2 == own) {
      return;
    }
    if (!is_taken(beside)) {
      marks_[beside] = 2 * own;
      push(patch, beside);
    } else if (const Number other = patch_of(beside); other != own) {
      patch.met.push_back(other);
      patches_[other].met.push_back(own);
    }
  };
  for (List& waiting = patch.border(patch.color); waiting.first != none;) {
    if (const Cell cell = pop(waiting); !is_taken(cell)) {
      marks_[cell] = 2 * own + 1;
      ++patch.area;
      neighborhood.for_each(cell, reach);
    }
  }
}

// The smaller patch always moves, so no cell moves often and no root is far.
void CellPatches::join(Number other) {
  if (patches_[other].area > patches_[chosen_].area) {
    std::swap(other, chosen_);
  }
  Patch& patch = patches_[chosen_];
  Patch smaller = std::exchange(patches_[other], {chosen_});
  patch.area += smaller.area;
  patch.met.insert(patch.met.end(), smaller.met.begin(), smaller.met.end());
  const auto pour = [&](List& list) {
    while (list.first != none) {
      push(patch, pop(list));
    }
  };
  std::for_each(smaller.in_first_colors.begin(), smaller.in_first_colors.end(), pour);
  for (auto& [color, list] : smaller.in_other_colors) {
    pour(list);
  }
}

}  // namespace floodit::detail
