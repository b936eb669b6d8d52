#include "oracle.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <unordered_set>

namespace floodit::test {
namespace {

using Flooded = std::vector<bool>;

/// To the neighbours that come later in reading order.
std::vector<Position> steps_onward(Neighbors neighbors, int row) {
  switch (neighbors) {
    case Neighbors::four:
      return {{0, 1}, {1, 0}};
    case Neighbors::eight:
      return {{0, 1}, {1, 0}, {1, -1}, {1, 1}};
    case Neighbors::hex:
      return {{0, 1}, {1, 0}, {1, row % 2 == 1 ? 1 : -1}};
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
      for (const Position step : steps_onward(board.neighbors(), row)) {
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

}  // namespace

int oracle_optimum(const Board& board) {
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

bool oracle_solves(const Board& board, const std::vector<Color>& moves) {
  const Game game(board);
  Flooded flooded = game.start();
  for (const Color color : moves) {
    flooded = game.play(flooded, color);
  }
  return game.won(flooded);
}

}  // namespace floodit::test
