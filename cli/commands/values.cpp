#include "commands/values.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "system/status.hpp"

namespace floodit::cli {
namespace {

/// Whole numbers from 0 up with `separator` between them; none if the text is anything else.
std::vector<int> parse_numbers(const std::string& text, char separator) {
  std::istringstream parts(text + separator);
  std::vector<int> numbers;
  char after = 0;
  for (int number = 0; parts.peek() != EOF; numbers.push_back(number)) {
    if (!(parts >> number >> after) || number < 0 || after != separator) {
      return {};
    }
  }
  return numbers;
}

}  // namespace

std::pair<int, int> parse_board_size(const std::string& text) {
  const std::vector<int> sides = parse_numbers(text, 'x');
  if (sides.empty() || sides.size() > 2 || sides.front() < 1 || sides.back() < 1) {
    throw Fatal(Status::bad_input, "--size: expected WxH, such as 14x14, found " + text);
  }
  return {sides.front(), sides.back()};
}

Rectangle parse_crop(const std::string& text) {
  const std::vector<int> parts = parse_numbers(text, ',');
  if (parts.size() != 4) {
    throw Fatal(Status::bad_input, "--crop: expected X,Y,W,H in pixels, found " + text);
  }
  return {parts[0], parts[1], parts[2], parts[3]};
}

Shard parse_shard(const std::string& text) {
  const std::vector<int> parts = parse_numbers(text, '/');
  if (parts.size() != 2 || parts[0] < 1 || parts[0] > parts[1]) {
    throw Fatal(Status::bad_input, "--shard: expected I/N with I from 1 to N, found " + text);
  }
  return {static_cast<std::size_t>(parts[0]), static_cast<std::size_t>(parts[1])};
}

std::size_t parse_size(const std::string& text) {
  std::istringstream parts(text);
  double amount = 0;
  std::string unit;
  const bool has_amount = static_cast<bool>(parts >> amount);
  std::getline(parts >> std::ws, unit);
  std::transform(unit.begin(), unit.end(), unit.begin(),
                 [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
  const std::size_t power = unit.empty() ? 0 : std::string_view("bkmgt").find(unit[0]);
  const std::string rest = unit.empty() ? "" : unit.substr(1);
  if (!has_amount || amount <= 0 || power == std::string_view::npos ||
      !(rest.empty() || rest == "b" || rest == "ib")) {
    throw Fatal(Status::bad_input,
                "--memory-limit:expected a size such as 512M or 4G, found " + text);
  }
  return static_cast<std::size_t>(std::clamp(amount * std::pow(1024.0, power), 1.0, 1e18));
}

Estimate parse_par(const std::string& text) {
  const std::size_t dots = text.find("..");
  const std::vector<int> ends = parse_numbers(
      dots == std::string::npos ? text : text.substr(0, dots) + ':' + text.substr(dots + 2), ':');
  if (ends.empty() || ends.size() > 2 || ends.front() > ends.back()) {
    throw Fatal(Status::bad_input,
                "--par: expected a number or a range such as 18..20, found " + text);
  }
  return {ends.front(), ends.back()};
}

}  // namespace floodit::cli
