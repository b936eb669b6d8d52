#include "formats/compression.hpp"

#include <algorithm>
#include <new>
#include <stdexcept>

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

/// Calls it with ever more room for its result.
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
  throw std::length_error("a zlib stream holds too much");
}

}  // namespace

std::string compressed(std::string_view bytes) {
  return through_zlib(zlib_compress, bytes, std::string::npos).value_or("");
}

std::optional<std::string> decompressed(std::string_view stream, std::size_t most) {
  return through_zlib(zlib_uncompress, stream, most);
}

}  // namespace floodit::detail
