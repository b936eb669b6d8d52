#include "orientation.hpp"

#include <array>

namespace floodit::detail {

std::optional<Orientation> exif_orientation(std::string_view segment) {
  constexpr std::string_view label{"Exif\0\0", 6};
  constexpr std::size_t orientation_tag = 0x112;
  constexpr std::size_t long_type = 4;
  constexpr std::size_t entry_size = 12;
  constexpr std::array<Orientation, 8> by_value = {{{false, false, false},
                                                    {true, false, false},
                                                    {true, true, false},
                                                    {false, true, false},
                                                    {false, false, true},
                                                    {false, true, true},
                                                    {true, true, true},
                                                    {true, false, true}}};
  if (!segment.starts_with(label)) {
    return std::nullopt;
  }
  const std::string_view tiff = segment.substr(label.size());
  const bool little_endian = tiff.starts_with("II");
  // 0 beyond the end, which is no count, tag or orientation.
  const auto number = [&](std::size_t at, std::size_t size) {
    std::size_t value = 0;
    for (std::size_t byte = 0; byte < size && at < tiff.size() && size <= tiff.size() - at;
         ++byte) {
      value = value << 8U |
              static_cast<unsigned char>(tiff[at + (little_endian ? size - 1 - byte : byte)]);
    }
    return value;
  };
  const std::size_t directory = number(4, 4);
  for (std::size_t index = 0; index < number(directory, 2) && index * entry_size < tiff.size();
       ++index) {
    const std::size_t entry = directory + 2 + index * entry_size;
    const std::size_t value = number(entry + 8, number(entry + 2, 2) == long_type ? 4 : 2);
    if (number(entry, 2) == orientation_tag && value >= 1 && value <= by_value.size()) {
      return by_value[value - 1];
    }
  }
  return std::nullopt;
}

}  // namespace floodit::detail
