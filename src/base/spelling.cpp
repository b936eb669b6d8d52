#include "base/spelling.hpp"

#include "base/unicode.hpp"

namespace floodit::detail {
namespace {

std::string key_of(std::string_view name, Case letter_case) {
  std::string key = decomposed(without_leading_zeros(name), letter_case);
  std::replace(key.begin(), key.end(), '_', ' ');
  if (is_ascii(key)) {
    return key;
  }
  std::string bare;
  for (std::string_view rest = key; !rest.empty();) {
    const CodePoint point = take_code_point(rest);
    bare += point.value == 0xFE0E || point.value == 0xFE0F ? "" : point.bytes;
  }
  return bare;
}

}  // namespace

std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

bool is_one_character(std::string_view name) {
  return is_ascii(name) ? name.size() == 1 : split_characters(name).size() == 1;
}

std::string color_key(std::string_view name) {
  // An alphabet that serves as colours may have both σ and ς, which folding would make one.
  return key_of(name, is_one_character(name) ? Case::lowered : Case::folded);
}

std::string color_key_with_case(std::string_view name) { return key_of(name, Case::kept); }

}  // namespace floodit::detail
