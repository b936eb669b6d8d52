#pragma once

#include <floodit/floodit.h>

#include <floodit/floodit.hpp>
#include <floodit/json.hpp>
#include <list>
#include <map>
#include <optional>
#include <string>

#include "json_text.hpp"

namespace floodit::c {

using BadOption = Remarked<std::invalid_argument>;

inline Phrase option_named(const std::string& name) { return {name, name}; }

/// Throws `BadOption` unless it holds. `key` is an option, or words for a part of one.
void require(bool holds, const std::string& key, const std::string& what);

/// A name may be spelt `timeLimit` or `time_limit`. This gives the second.
std::string with_underscores(std::string_view name);

/// Words each option as a request in this style would set it.
OptionNamer option_namer(JsonStyle style);

/// Moves from this position: colours, a text, or an object such as a result. Throws `InputError`
/// for a bad move, and `std::invalid_argument`, naming `key`, for a bad form.
std::vector<Tap> as_taps(Json value, const std::string& key, const Board& board);

/// A call's options. Each is taken once, so that any misspelt are left over.
/// Every method throws `std::invalid_argument`, naming the option, for a value of the wrong kind.
class Request {
 public:
  /// A text or bytes, or else JSON that stands in the request. It lasts as long as the request.
  struct File {
    std::string_view text;
    bool is_json = false;

    /// Calls `read(text, options)` with the options that suit it.
    template <class Read>
    auto read_with(ReadOptions options, Read read) const {
      if (!is_json) {
        return read(text, options);
      }
      options.format = "json";
      options.match_case = options.match_case.value_or(true);
      try {
        return read(text, options);
      } catch (const InputError& error) {
        // The caller never wrote a text with that line.
        throw Remarked<InputError>(remark_of(error), std::size_t{0});
      }
    }
  };

  /// Both must outlive it.
  Request(std::string_view json, const floodit_extras& extras);

  [[nodiscard]] const floodit_extras& extras() const { return extras_; }
  [[nodiscard]] JsonStyle style() const { return style_; }
  [[nodiscard]] OptionNamer namer() const { return option_namer(style_); }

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
  /// These two options must be given. The second must be a text or bytes.
  File file(const std::string& key);
  std::string_view bytes(const std::string& key);
  /// The JSON of each item, if the option is a list. Otherwise it is not taken.
  std::optional<std::vector<std::string_view>> items(const std::string& key);

  /// The start, neighbours and rules.
  ReadOptions layout();
  ReadOptions reading();
  Options limits();

  /// The `board`.
  Puzzle only_puzzle();
  /// The `boards`, which are a list or a file.
  std::vector<Puzzle> all_puzzles();
  /// The puzzle's game, with the moves of that option made too.
  Game game_after(const std::string& key, const Puzzle& puzzle,
                  std::optional<int> limit = std::nullopt);

  /// Throws if any option has not been taken.
  void finish() const;

 private:
  struct Option {
    std::string spelling;
    std::string_view json;
  };

  std::optional<std::string_view> take_json(const std::string& key);
  File as_file(std::string_view json);

  std::map<std::string, Option> options_;
  /// The files that were given as strings, without their escapes.
  std::list<std::string> strings_;
  const floodit_extras& extras_;
  JsonStyle style_ = JsonStyle::plain;
};

}  // namespace floodit::c
