#include "formats/kinds/link_text.hpp"

#include <algorithm>
#include <new>
#include <stdexcept>
#include <utility>

#include "formats/text.hpp"

#ifdef __EMSCRIPTEN__
// compression.js gives these, since Emscripten's zlib is a download.
extern "C" {
int floodit_compress(char* result, std::size_t* room, const char* bytes, std::size_t size);
int floodit_uncompress(char* result, std::size_t* room, const char* bytes, std::size_t size);
}
#else
#include <zlib.h>
#endif

namespace floodit::detail {
namespace {

constexpr std::string_view link_mark = "#v";
constexpr std::string_view link_version = "1";
constexpr std::size_t most_link_mebibytes = 16;
constexpr std::size_t most_link_bytes = most_link_mebibytes << 20U;
constexpr std::string_view base64url =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

[[noreturn]] void refuse_large_link() {
  throw std::invalid_argument("the link's board is too large: its JSON may take " +
                              std::to_string(most_link_mebibytes) + " MiB");
}

/// zlib's own numbers. Any other is damage.
enum ZlibStatus : int { zlib_done = 0, zlib_no_memory = -4, zlib_no_room = -5 };

#ifdef __EMSCRIPTEN__
using ZlibByte = char;
using ZlibSize = std::size_t;
constexpr auto zlib_compress = floodit_compress;
constexpr auto zlib_uncompress = floodit_uncompress;
#else
using ZlibByte = Bytef;
using ZlibSize = uLongf;
constexpr auto zlib_compress = ::compress;
constexpr auto zlib_uncompress = ::uncompress;
#endif

/// Calls it with ever more room for its result. `std::nullopt` if a stream is damaged or cut short.
std::optional<std::string> through_zlib(decltype(zlib_compress) call, std::string_view bytes,
                                        std::size_t most) {
  constexpr std::size_t growth = 8;
  std::string result;
  for (std::size_t room = bytes.size() + 512; result.size() < most; room *= growth) {
    result.resize(std::min(room, most));
    auto size = static_cast<ZlibSize>(result.size());
    const int status =
        call(reinterpret_cast<ZlibByte*>(result.data()), &size,
             reinterpret_cast<const ZlibByte*>(bytes.data()), static_cast<ZlibSize>(bytes.size()));
    if (status == zlib_no_memory) {
      throw std::bad_alloc();
    }
    if (status != zlib_no_room) {
      return status == zlib_done ? std::optional(result.substr(0, size)) : std::nullopt;
    }
  }
  refuse_large_link();
}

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

/// A # after cells is a wall, and after a size it begins a seed of Tatham's.
bool is_cells_or_size(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789xcm") == std::string_view::npos;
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
  const std::string stream = through_zlib(zlib_compress, json, std::string::npos).value_or("");
  return std::string(link_mark).append(link_version) + '.' + to_base64url(stream);
}

std::string unpack_link(const Link& link) {
  if (to_number(link.version) > to_number(link_version)) {
    throw std::invalid_argument("the link was made by a later floodit: its version is " +
                                in_quotes(link.version) + ", and this one reads " +
                                std::string(link_version));
  }
  std::optional<std::string> json =
      through_zlib(zlib_uncompress, from_base64url(link.payload), most_link_bytes);
  if (!json || link.version != link_version) {
    throw std::invalid_argument("the link is damaged or cut short");
  }
  return std::move(*json);
}

}  // namespace floodit::detail
