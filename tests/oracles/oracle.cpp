#include "oracles/oracle.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <unordered_set>
#include <utility>

namespace floodit::test {
namespace {

using Flooded = std::vector<bool>;

/// To the neighbours that come later in reading order.
std::vector<Position> steps_onward(Neighbors neighbors, int row, int column) {
  switch (neighbors) {
    case Neighbors::four:
      return {{0, 1}, {1, 0}};
    case Neighbors::eight:
      return {{0, 1}, {1, 0}, {1, -1}, {1, 1}};
    case Neighbors::hex:
      return {{0, 1}, {1, 0}, {1, row % 2 == 1 ? 1 : -1}};
    case Neighbors::triangle:
      return (row + column) % 2 == 1 ? std::vector<Position>{{0, 1}, {1, 0}}
                                     : std::vector<Position>{{1, 0}};
  }
  throw std::logic_error("the oracle does not know this kind of neighbours");
}

std::vector<std::vector<std::size_t>> adjacency(const Board& board) {
  std::vector<std::vector<std::size_t>> beside(board.cells().size());
  if (board.is_graph()) {
    for (std::size_t node = 0; node < beside.size(); ++node) {
      beside[node].assign(board.links(node).begin(), board.links(node).end());
    }
    return beside;
  }
  const auto link = [&](Position from, Position to) {
    if (board.wraps()) {
      to = {to.row % board.rows(), (to.column + board.columns()) % board.columns()};
    }
    if (to.row < board.rows() && to.column >= 0 && to.column < board.columns()) {
      const int first = from.row * board.columns() + from.column;
      const int second = to.row * board.columns() + to.column;
      beside[static_cast<std::size_t>(first)].push_back(static_cast<std::size_t>(second));
      beside[static_cast<std::size_t>(second)].push_back(static_cast<std::size_t>(first));
    }
  };
  for (int row = 0; row < board.rows(); ++row) {
    for (int column = 0; column < board.columns(); ++column) {
      for (const Position step : steps_onward(board.neighbors(), row, column)) {
        link({row, column}, {row + step.row, column + step.column});
      }
    }
  }
  return beside;
}

class Game {
 public:
  explicit Game(const Board& board) : board_(board), beside_(adjacency(board)) {}

  [[nodiscard]] Flooded start() const {
    Flooded flooded(board_.cells().size());
    const int cell = board_.start().row * board_.columns() + board_.start().column;
    flooded[static_cast<std::size_t>(cell)] = true;
    return play(flooded, board_.at(board_.start()));
  }

  [[nodiscard]] Flooded play(Flooded flooded, Color color) const {
    std::vector<std::size_t> to_spread;
    for (std::size_t cell = 0; cell < flooded.size(); ++cell) {
      if (flooded[cell]) {
        to_spread.push_back(cell);
      }
    }
    while (!to_spread.empty()) {
      const std::size_t cell = to_spread.back();
      to_spread.pop_back();
      for (const std::size_t next : beside_[cell]) {
        if (!flooded[next] && board_.cells()[next] == color) {
          flooded[next] = true;
          to_spread.push_back(next);
        }
      }
    }
    return flooded;
  }

  [[nodiscard]] bool won(const Flooded& flooded) const {
    return std::count(flooded.begin(), flooded.end(), false) ==
           std::count(board_.cells().begin(), board_.cells().end(), wall);
  }

 private:
  const Board& board_;
  std::vector<std::vector<std::size_t>> beside_;
};

/// One character a cell.
using Picture = std::string;

/// The game under any rules, on whole boards.
class AnyGame {
 public:
  explicit AnyGame(const Board& board) : board_(board), beside_(adjacency(board)) {
    for (const Color color : board.cells()) {
      opening_ += color == wall ? no_color : static_cast<char>(color);
    }
  }

  /// With `start`, only that cell may be tapped.
  [[nodiscard]] int optimum(std::optional<std::size_t> start) const {
    std::vector<Picture> layer = {opening_};
    std::unordered_set<Picture> seen = {opening_};
    for (int moves = 0; !won(layer.front()); ++moves) {
      std::vector<Picture> next;
      for (const Picture& picture : layer) {
        for (Picture& child : children(picture, start)) {
          if (won(child)) {
            return moves + 1;
          }
          if (seen.insert(child).second) {
            next.push_back(std::move(child));
          }
        }
      }
      if (next.empty()) {
        return -1;
      }
      layer = std::move(next);
    }
    return 0;
  }

  /// The lists of that many moves that win, where none shorter does.
  [[nodiscard]] int count_wins(std::optional<std::size_t> start, int moves) const {
    std::map<Picture, int> ways = {{opening_, 1}};
    std::unordered_set<Picture> earlier;
    for (; moves > 0; --moves) {
      for (const auto& [picture, count] : ways) {
        earlier.insert(picture);
      }
      for (const auto& [picture, count] : std::exchange(ways, {})) {
        for (const Picture& child : children(picture, start)) {
          if (!earlier.contains(child)) {
            ways[child] += count;
          }
        }
      }
    }
    int wins = 0;
    for (const auto& [picture, count] : ways) {
      wins += won(picture) ? count : 0;
    }
    return wins;
  }

  [[nodiscard]] bool begins_region(std::size_t cell) const {
    const std::vector<std::size_t> cells = region(opening_, cell);
    return opening_[cell] != no_color && *std::min_element(cells.begin(), cells.end()) == cell;
  }

  [[nodiscard]] bool solves(const std::vector<Tap>& taps) const {
    Picture picture = opening_;
    for (const Tap& tap : taps) {
      const std::vector<std::size_t> patch = region(picture, index(tap.cell));
      const Position start = board_.rules().best_start ? taps.front().cell : board_.start();
      if (picture[patch.front()] == no_color ||
          (!board_.rules().free && std::count(patch.begin(), patch.end(), index(start)) == 0)) {
        return false;
      }
      picture = painted(picture, patch, tap.color);
    }
    return won(picture);
  }

  [[nodiscard]] std::size_t index(Position cell) const {
    const int number = cell.row * board_.columns() + cell.column;
    return static_cast<std::size_t>(number);
  }

 private:
  static constexpr char no_color = 127;

  [[nodiscard]] std::vector<std::size_t> region(Picture picture, std::size_t seed) const {
    const char color = std::exchange(picture[seed], no_color);
    std::vector<std::size_t> cells = {seed};
    for (std::size_t next = 0; next < cells.size() && color != no_color; ++next) {
      for (const std::size_t cell : beside_[cells[next]]) {
        if (picture[cell] == color) {
          picture[cell] = no_color;
          cells.push_back(cell);
        }
      }
    }
    return cells;
  }

  static Picture painted(Picture picture, const std::vector<std::size_t>& cells, Color color) {
    for (const std::size_t cell : cells) {
      picture[cell] = static_cast<char>(color);
    }
    return picture;
  }

  [[nodiscard]] std::vector<Picture> children(const Picture& picture,
                                              std::optional<std::size_t> start) const {
    std::vector<Picture> all;
    Picture untapped = picture;
    for (std::size_t cell = 0; cell < picture.size(); ++cell) {
      if (untapped[cell] != no_color && start.value_or(cell) == cell) {
        const std::vector<std::size_t> patch = region(picture, cell);
        untapped = painted(untapped, patch, no_color);
        for (Color color = 0; color < board_.color_count(); ++color) {
          all.push_back(painted(picture, patch, color));
        }
      }
    }
    return all;
  }

  [[nodiscard]] bool won(const Picture& picture) const {
    const auto last = static_cast<char>(board_.rules().goal.value_or(
        static_cast<Color>(picture[picture.find_first_not_of(no_color)])));
    return std::all_of(picture.begin(), picture.end(),
                       [&](char color) { return color == last || color == no_color; });
  }

  const Board& board_;
  std::vector<std::vector<std::size_t>> beside_;
  Picture opening_;
};

int optimum_by_rules(const Board& board) {
  const AnyGame game(board);
  if (!board.rules().best_start) {
    return game.optimum(board.rules().free ? std::nullopt
                                           : std::optional(game.index(board.start())));
  }
  int least = -1;
  for (std::size_t cell = 0; cell < board.cells().size(); ++cell) {
    const int moves = board.cells()[cell] == wall ? -1 : game.optimum(cell);
    least = least < 0 || (moves >= 0 && moves < least) ? moves : least;
  }
  return least;
}

}  // namespace

bool oracle_solves_by_taps(const Board& board, const std::vector<Tap>& taps) {
  return AnyGame(board).solves(taps);
}

int oracle_optimum(const Board& board) {
  if (board.rules() != Rules{}) {
    return optimum_by_rules(board);
  }
  const Game game(board);
  std::set<Color> colors(board.cells().begin(), board.cells().end());
  colors.erase(wall);
  std::vector<Flooded> layer = {game.start()};
  std::unordered_set<Flooded> seen(layer.begin(), layer.end());
  for (int moves = 0; !layer.empty(); ++moves) {
    std::vector<Flooded> next;
    for (const Flooded& flooded : layer) {
      if (game.won(flooded)) {
        return moves;
      }
      for (const Color color : colors) {
        if (Flooded child = game.play(flooded, color); seen.insert(child).second) {
          next.push_back(std::move(child));
        }
      }
    }
    layer = std::move(next);
  }
  return -1;
}

int oracle_shortest_answers(const Board& board) {
  const AnyGame game(board);
  const int moves = oracle_optimum(board);
  if (!board.rules().best_start || moves == 0) {
    return game.count_wins(
        board.rules().free ? std::nullopt : std::optional(game.index(board.start())), moves);
  }
  int wins = 0;
  for (std::size_t cell = 0; cell < board.cells().size(); ++cell) {
    wins += game.begins_region(cell) ? game.count_wins(cell, moves) : 0;
  }
  return wins;
}

bool oracle_solves(const Board& board, const std::vector<Color>& moves) {
  const Game game(board);
  Flooded flooded = game.start();
  for (const Color color : moves) {
    flooded = game.play(flooded, color);
  }
  return game.won(flooded);
}

}  // namespace floodit::test
