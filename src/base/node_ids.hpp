#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace floodit::detail {

/// The ids of a graph's nodes, and the word that stands for each in a move.
class NodeIds {
 public:
  /// Takes ids as JSON or Python write them, and any other text as a string.
  /// Throws `std::invalid_argument` if two are the same.
  explicit NodeIds(std::vector<std::string> ids);
  NodeIds(const NodeIds&) = delete;
  NodeIds& operator=(const NodeIds&) = delete;

  /// Each in compact JSON.
  [[nodiscard]] const std::vector<std::string>& ids() const { return ids_; }
  /// It has no blank, and `find` gives its node.
  [[nodiscard]] const std::string& name(std::size_t node) const { return names_[node]; }
  [[nodiscard]] std::optional<int> find(std::string_view text) const;

 private:
  [[nodiscard]] std::optional<int> spelled(std::string_view text) const;
  void give_name(std::size_t node);

  std::vector<std::string> ids_;
  std::vector<std::string> names_;
  /// By views of the ids and the names.
  std::unordered_map<std::string_view, int> nodes_;
};

/// The length of the id in quotes or brackets that the text opens with, or else 0.
std::size_t enclosed_id_length(std::string_view text);

}  // namespace floodit::detail
