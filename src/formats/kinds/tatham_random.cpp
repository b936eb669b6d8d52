#include "formats/kinds/tatham_random.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace floodit::detail {
namespace {

using Digest = std::array<std::uint32_t, 5>;

void absorb(Digest& digest, std::string_view block) {
  std::array<std::uint32_t, 80> schedule{};
  for (std::size_t byte = 0; byte < 64; ++byte) {
    schedule[byte / 4] = schedule[byte / 4] << 8U | static_cast<unsigned char>(block[byte]);
  }
  for (std::size_t i = 16; i < schedule.size(); ++i) {
    schedule[i] =
        std::rotl(schedule[i - 3] ^ schedule[i - 8] ^ schedule[i - 14] ^ schedule[i - 16], 1);
  }
  constexpr std::array<std::uint32_t, 4> constants = {0x5A827999, 0x6ED9EBA1, 0x8F1BBCDC,
                                                      0xCA62C1D6};
  Digest work = digest;
  for (std::size_t i = 0; i < schedule.size(); ++i) {
    const auto [a, b, c, d, e] = work;
    const std::array<std::uint32_t, 4> mixes = {(b & c) | (~b & d), b ^ c ^ d,
                                                (b & c) | (b & d) | (c & d), b ^ c ^ d};
    work = {std::rotl(a, 5) + mixes[i / 20] + e + constants[i / 20] + schedule[i], a,
            std::rotl(b, 30), c, d};
  }
  for (std::size_t i = 0; i < digest.size(); ++i) {
    digest[i] += work[i];
  }
}

/// FIPS 180-4. It only makes boards, so it is not worth a cryptographic library in the core.
std::string sha1(std::string_view message) {
  std::string padded(message);
  padded += '\x80';
  padded.resize((padded.size() + 8 + 63) / 64 * 64);
  for (std::size_t byte = 0; byte < 8; ++byte) {
    padded[padded.size() - 1 - byte] =
        static_cast<char>(std::uint64_t{8} * message.size() >> (8 * byte));
  }
  Digest digest = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0};
  for (std::size_t block = 0; block < padded.size(); block += 64) {
    absorb(digest, std::string_view(padded).substr(block, 64));
  }
  std::string bytes;
  for (std::size_t byte = 0; byte < 20; ++byte) {
    bytes += static_cast<char>(digest[byte / 4] >> (24 - 8 * (byte % 4)));
  }
  return bytes;
}

}  // namespace

std::string tatham_cells(std::string_view seed, std::size_t count, unsigned colors) {
  const unsigned range = 8U << std::bit_width(colors);
  std::string counter = sha1(seed) + sha1(sha1(seed));
  for (std::string cells;;) {
    for (const char byte : sha1(counter)) {
      const unsigned color = static_cast<unsigned char>(byte) % range / (range / colors);
      cells.append(color < colors ? 1 : 0, static_cast<char>('0' + color));
      if (cells.size() == count && cells.find_first_not_of(cells[0]) != std::string::npos) {
        return cells;
      }
      // A board of one colour is drawn again.
      cells.resize(cells.size() % count);
    }
    for (std::size_t byte = 0, carry = 1; byte < 20 && carry > 0; ++byte) {
      counter[byte] = static_cast<char>(counter[byte] + 1);
      carry = counter[byte] == 0 ? 1 : 0;
    }
  }
}

}  // namespace floodit::detail
