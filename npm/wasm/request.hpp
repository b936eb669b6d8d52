#pragma once

#include <floodit/floodit.hpp>
#include <floodit/json.hpp>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace floodit::wasm {

/// What JavaScript sends. Replies are `JsonValue`s.
using Json = nlohmann::ordered_json;

using BadOption = Remarked<std::invalid_argument>;

inline Phrase option_named(const std::string& name) { return {name, name}; }

/// The option that a phrase names, as a program would set it.
std::string as_option(const Phrase& phrase);

/// Moves from this position, in any of the forms of `Moves`. Throws `InputError` for a bad move,
/// and `std::invalid_argument`, naming `key`, for a bad form.
std::vector<Tap> as_taps(Json value, const std::string& key, const Board& board);

/// A call's input and options. Each option is taken once, so that any misspelt are left over.
/// Every method throws `std::invalid_argument`, naming the option, for a value of the wrong kind.
class Request {
 public:
  Request(Json options, std::string_view input, std::string_view attachment)
      : options_(std::move(options)), input_(input), attachment_(attachment) {}

  /// A board's text, or a picture's pixels.
  [[nodiscard]] std::string_view input() const { return input_; }
  /// A second file, such as a certificate.
  [[nodiscard]] std::string_view attachment() const { return attachment_; }

  [[nodiscard]] bool has(const std::string& key) const { return options_.contains(key); }
  std::optional<Json> take(const std::string& key);
  std::optional<double> number(const std::string& key);
  std::optional<int> integer(const std::string& key);
  /// A whole number from 0 to a billion, which leaves room to add a par.
  std::optional<int> count(const std::string& key);
  std::optional<bool> flag(const std::string& key);
  /// A number is taken as its digits.
  std::optional<std::string> text(const std::string& key);
  /// A list of `size` whole numbers, or one number repeated.
  std::optional<std::vector<int>> integers(const std::string& key, std::size_t size);
  /// As `as_taps` reads them; none if the option is left out.
  std::vector<Tap> taps(const std::string& key, const Board& board);

  /// The start, neighbours and rules.
  ReadOptions layout();
  ReadOptions reading();
  Options limits();

  Puzzle only_puzzle();
  /// The boards of a file, or of the list whose `items` lie one after another in the input.
  std::vector<Puzzle> all_puzzles();
  /// The puzzle's game, with the moves of that option made too.
  Game game_after(const std::string& key, const Puzzle& puzzle,
                  std::optional<int> limit = std::nullopt);

  /// Throws if any option has not been taken.
  void finish() const;

 private:
  Json options_;
  std::string_view input_;
  std::string_view attachment_;
};

}  // namespace floodit::wasm
