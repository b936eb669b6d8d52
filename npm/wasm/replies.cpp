#include "replies.hpp"

#include <cctype>

#include "request.hpp"

namespace floodit::wasm {

std::string as_option(const Phrase& phrase) {
  std::string name = phrase.option;
  for (std::size_t gap = 0; (gap = name.find('_')) != std::string::npos;) {
    name.erase(gap, 1);
    name[gap] = static_cast<char>(std::toupper(name[gap]));
  }
  const std::string& value = phrase.value;
  return value.empty() ? name
                       : name + ": " + (Json::accept(value) ? value : JsonValue(value).text());
}

}  // namespace floodit::wasm
