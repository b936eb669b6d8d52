#pragma once

#include <floodit/floodit.hpp>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace floodit::wasm {

using Json = nlohmann::ordered_json;

/// A call's options. Each is taken once, so that those left over can be refused as misspelt.
/// Every method throws `std::invalid_argument`, naming the option, for a value of the wrong kind.
class Request {
 public:
  explicit Request(Json options) : options_(std::move(options)) {}

  std::optional<int> integer(const std::string& key);
  std::optional<bool> flag(const std::string& key);
  /// A number is taken as its digits.
  std::optional<std::string> text(const std::string& key);
  /// A list of `size` whole numbers, or one number repeated.
  std::optional<std::vector<int>> integers(const std::string& key, std::size_t size);
  /// Moves from this position, in any of the forms of `Moves`. Throws `InputError` for a bad one.
  std::vector<Tap> taps(const std::string& key, const Board& board);

  /// The start, neighbours and rules.
  ReadOptions layout();
  ReadOptions reading();
  Options limits();

  /// Throws if any option has not been taken.
  void finish() const;

 private:
  std::optional<Json> take(const std::string& key);

  Json options_;
};

}  // namespace floodit::wasm
