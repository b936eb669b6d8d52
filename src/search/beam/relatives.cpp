#include "search/beam/relatives.hpp"

#include <algorithm>

namespace floodit::detail {

Relatives::Relatives(std::size_t words, std::size_t parents, std::size_t reach)
    : words_(words), reach_(reach), families_(parents / reach + 1) {}

void Relatives::add(const std::uint64_t* touched, std::size_t parent) {
  families_[parent / reach_].push_back(touched);
}

bool Relatives::dominate(const std::uint64_t* touched, std::size_t parent) {
  const auto& family = families_[parent / reach_];
  // A dominator scores better, so it came earlier. One family may fill the whole layer.
  const auto compared = static_cast<std::ptrdiff_t>(std::min(family.size(), 2 * reach_));
  return std::any_of(family.begin(), family.begin() + compared,
                     [&](const std::uint64_t* other) { return contains(other, touched); });
}

bool Relatives::contains(const std::uint64_t* outer, const std::uint64_t* inner) {
  for (std::size_t checked = 0; checked < words_; ++checked) {
    if ((inner[telling_word_] & ~outer[telling_word_]) != 0) {
      return false;
    }
    telling_word_ = telling_word_ + 1 == words_ ? 0 : telling_word_ + 1;
  }
  return true;
}

}  // namespace floodit::detail
