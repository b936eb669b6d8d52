#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace floodit::detail {

/// Visits the members of a set of any width, in rising order.
template <class Visit>
void for_each_bit(std::span<const std::uint64_t> words, Visit visit) {
  for (std::size_t word = 0; word < words.size(); ++word) {
    for (std::uint64_t bits = words[word]; bits != 0; bits &= bits - 1) {
      visit(64 * word + static_cast<std::size_t>(std::countr_zero(bits)));
    }
  }
}

inline bool has_bit(std::span<const std::uint64_t> words, std::size_t bit) {
  return (words[bit / 64] >> (bit % 64) & 1U) != 0;
}

inline void set_bit(std::span<std::uint64_t> words, std::size_t bit) {
  words[bit / 64] |= std::uint64_t{1} << (bit % 64);
}

/// Sets of any width, bit-sliced in blocks: row r of a block has bit i if its set i has member r.
class BitColumns {
 public:
  static constexpr std::size_t row_words = 4;
  static constexpr std::size_t block_size = 64 * row_words;

  explicit BitColumns(std::size_t rows, std::size_t expected = 0) : rows_(rows) {
    words_.reserve((expected + block_size - 1) / block_size * rows * row_words);
  }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t blocks() const { return (size_ + block_size - 1) / block_size; }
  [[nodiscard]] const std::uint64_t* block(std::size_t number) const {
    return &words_[number * rows_ * row_words];
  }

  void add(std::span<const std::uint64_t> set) {
    const std::size_t first = size_ / block_size * rows_ * row_words;
    words_.resize(first + rows_ * row_words);
    for_each_bit(set, [&](std::size_t row) {
      set_bit({&words_[first + row * row_words], row_words}, size_ % block_size);
    });
    ++size_;
  }

 private:
  std::size_t rows_;
  std::size_t size_ = 0;
  std::vector<std::uint64_t> words_;
};

}  // namespace floodit::detail
