#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace floodit::detail {

/// A view of a value in exact JSON, of any depth. It is for answers, where the slips that `Literal`
/// forgives in a board must not pass.
class StrictJson {
 public:
  /// `text` must outlive every value. Throws `std::invalid_argument` unless it is one whole value.
  static StrictJson parse(std::string_view text);

  /// As it was written.
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] bool is_list() const { return text_.starts_with('['); }
  [[nodiscard]] std::optional<double> number() const;
  [[nodiscard]] std::optional<std::string> string() const;
  /// Those of a list, or an object's keys and values in turn.
  [[nodiscard]] std::vector<StrictJson> items() const;

 private:
  explicit StrictJson(std::string_view text) : text_(text) {}

  std::string_view text_;
};

}  // namespace floodit::detail
