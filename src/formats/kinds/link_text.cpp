#include "formats/kinds/link_text.hpp"

#include <stdexcept>
#include <utility>

#include "formats/compression.hpp"
#include "formats/text.hpp"

namespace floodit::detail {
namespace {

constexpr std::string_view link_mark = "#v";
constexpr std::string_view link_version = "1";
constexpr std::size_t most_link_mebibytes = 16;
constexpr std::size_t most_link_bytes = most_link_mebibytes << 20U;
constexpr std::string_view base64url =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

std::string to_base64url(std::string_view bytes) {
  std::string text;
  unsigned bits = 0;
  unsigned count = 0;
  for (const char byte : bytes) {
    bits = bits << 8U | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) {
      text += base64url[(bits >> (count - 6)) % 64];
    }
  }
  return count == 0 ? text : text + base64url[(bits << (6 - count)) % 64];
}

/// Passes over what is no digit.
std::string from_base64url(std::string_view text) {
  std::string bytes;
  unsigned bits = 0;
  unsigned count = 0;
  for (const char digit : text) {
    const std::size_t value = base64url.find(digit);
    if (value == std::string_view::npos) {
      continue;
    }
    bits = bits << 6U | static_cast<unsigned>(value);
    for (count += 6; count >= 8; count -= 8) {
      bytes += static_cast<char>(bits >> (count - 8));
    }
  }
  return bytes;
}

std::string_view take_run(std::string_view& text, std::string_view characters) {
  const std::string_view run = text.substr(0, text.find_first_not_of(characters));
  text.remove_prefix(run.size());
  return run;
}

/// A # after cells is a wall, and after a size it begins a seed of Tatham's.
bool is_cells_or_size(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789xcm") == std::string_view::npos;
}

[[noreturn]] void refuse_large_link() {
  throw std::invalid_argument("the link's board is too large: its JSON may take " +
                              std::to_string(most_link_mebibytes) + " MiB");
}

/// With the backslash that Markdown puts before `_` and `-`, and the soft hyphens of a web page.
std::string_view take_payload(std::string_view& text) {
  constexpr std::string_view soft_hyphen = "\u00AD";
  const std::string_view whole = text;
  for (take_run(text, base64url);
       text.starts_with("\\_") || text.starts_with("\\-") || text.starts_with(soft_hyphen);
       take_run(text, base64url)) {
    text.remove_prefix(2);
  }
  return whole.substr(0, whole.size() - text.size());
}

/// The length of the `#` that ends the text. Each redirection that wraps an address escapes it.
std::size_t hash_length(std::string_view text) {
  for (const std::string_view hash : {"#", "%23", "%2523"}) {
    if (text.ends_with(hash)) {
      return hash.size();
    }
  }
  return 0;
}

std::optional<Link> first_link(std::string_view text) {
  // "#v1.2" is more likely a remark about a version, unless it is all there is.
  constexpr std::size_t shortest_among_words = 8;
  bool is_first = true;
  for (std::size_t at = text.find('v'); at != std::string_view::npos; at = text.find('v', at + 1)) {
    const std::size_t hash = hash_length(text.substr(0, at));
    if (hash == 0) {
      continue;
    }
    const std::string_view before = text.substr(0, at - hash);
    if (std::exchange(is_first, false) && is_cells_or_size(before)) {
      break;
    }
    std::string_view rest = text.substr(at + 1);
    const std::string_view version = take_run(rest, "0123456789");
    if (version.empty() || take_run(rest, ".") != ".") {
      continue;
    }
    const std::string_view payload = take_payload(rest);
    if (payload.size() >= shortest_among_words || payload.starts_with('e') ||
        (before.empty() ? rest.empty() : before.back() == '/')) {
      return Link{version, payload, rest};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Link> find_link(std::string_view text) {
  std::optional<Link> link = first_link(trim(text));
  // Markdown, HTML and mail give an address twice, and may shorten the one that they show.
  while (link) {
    const std::optional<Link> next = first_link(link->rest);
    if (next && next->version == link->version && next->payload.starts_with(link->payload)) {
      link = next;
    } else if (next && next->version == link->version && link->payload.starts_with(next->payload)) {
      link->rest = next->rest;
    } else {
      break;
    }
  }
  return link;
}

std::string pack_link(std::string_view json) {
  if (json.size() > most_link_bytes) {
    refuse_large_link();
  }
  return std::string(link_mark).append(link_version) + '.' + to_base64url(compressed(json));
}

std::string unpack_link(const Link& link) {
  if (to_number(link.version) > to_number(link_version)) {
    throw std::invalid_argument("the link was made by a later floodit: its version is " +
                                in_quotes(link.version) + ", and this one reads " +
                                std::string(link_version));
  }
  std::optional<std::string> json;
  try {
    json = decompressed(from_base64url(link.payload), most_link_bytes);
  } catch (const std::length_error&) {
    refuse_large_link();
  }
  if (!json || link.version != link_version) {
    throw std::invalid_argument("the link is damaged or cut short");
  }
  return std::move(*json);
}

}  // namespace floodit::detail
