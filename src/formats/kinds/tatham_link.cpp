#include "formats/kinds/tatham_link.hpp"

#include <stdexcept>

#include "base/spelling.hpp"
#include "formats/text.hpp"

namespace floodit::detail {
namespace {

/// How the Android app's links begin. The puzzle's name, a colon and the ID follow.
constexpr std::string_view android_scheme = "sgtpuzzles:";

/// The last part of the address that is more than `index`.
std::string_view page_name(std::string_view address) {
  std::string_view name;
  for (std::string_view part : split_at(address.substr(0, address.find('?')), '/')) {
    part = part.substr(0, part.find(".htm"));
    name = part.empty() || part == "index" ? name : part;
  }
  return name;
}

std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string code(text.substr(at + 1, 2));
    const bool escaped = text[at] == '%' && code.size() == 2 &&
                         code.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos;
    plain += escaped ? static_cast<char>(std::stoi(code, nullptr, 16)) : text[at];
    at += escaped ? 2 : 0;
  }
  return plain;
}

}  // namespace

bool is_tatham_link(std::string_view text) {
  return text.starts_with(android_scheme) || text.find(".html") < text.find('#') ||
         text.find("://") < text.find('#');
}

std::string id_in_link(std::string_view link) {
  const bool android = link.starts_with(android_scheme);
  const std::string text =
      android ? unescaped(link.substr(android_scheme.size())) : std::string(link);
  const std::size_t end = text.find(android ? ':' : '#');
  const std::string_view name = page_name(std::string_view(text).substr(0, end));
  if (color_key(name).find("flood") == std::string::npos) {
    throw std::invalid_argument("this is a link to " + in_quotes(name) + ", not to Tatham's Flood");
  }
  if (end == std::string::npos) {
    throw std::invalid_argument("the link has no game in it");
  }
  return android ? text.substr(end + 1) : unescaped(text.substr(end + 1));
}

}  // namespace floodit::detail
