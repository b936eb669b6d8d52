#include <floodit/floodit.hpp>
#include <iostream>

int main() {
  const floodit::Board board(3, 3,
                             {0, 1, 2,  //
                              1, 1, 2,  //
                              2, 2, 1});
  const floodit::Result result = floodit::solve(board, {.time_limit = 1.0});
  std::cout << result.length() << " moves, " << to_string(result.stop) << ": "
            << write_moves(board, result.moves) << '\n';
}
