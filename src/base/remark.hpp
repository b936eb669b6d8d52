#pragma once

#include <floodit/error.hpp>
#include <memory>
#include <utility>

namespace floodit::detail {

inline Remark says(std::string text) { return {Phrase{std::move(text)}}; }

/// Names a field of the options, and perhaps the value to give it.
Phrase advice(const std::string& option, const std::string& value = "");

/// Everyday words for a field of the options, which every front end can show as they are.
Phrase mention(std::string text, std::string option, std::string value = "");

/// One way to read a text, and the setting that chooses it. With none, the text must be mended.
struct Choice {
  std::string reading;
  std::string option = {};
  std::string value = {};
};

/// "`subject` could be A (setting) or B (setting)". The first is the one that a guess takes.
Remark question(const std::string& subject, const std::vector<Choice>& choices);

/// Names the first of the cells, and carries all.
Phrase cell_phrase(const Board& board, std::vector<Position> cells);

/// Where `remark_of` finds an exception's remark.
class HasRemark {
 public:
  explicit HasRemark(Remark remark) : remark_(std::make_shared<Remark>(std::move(remark))) {}

  [[nodiscard]] const Remark& remark() const { return *remark_; }

 private:
  /// Shared, since copying an exception must not throw.
  std::shared_ptr<const Remark> remark_;
};

/// An `Error` whose message is a remark. `before` is what its constructor takes before that.
template <class Error>
class Remarked final : public Error, public HasRemark {
 public:
  template <class... Before>
  explicit Remarked(const Remark& remark, Before... before)
      : Error(before..., in_words(remark)), HasRemark(remark) {}
};

using Refusal = Remarked<std::invalid_argument>;

}  // namespace floodit::detail
