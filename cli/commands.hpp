#pragma once

#include "options.hpp"
#include "result_file.hpp"
#include "status.hpp"

namespace floodit::cli {

struct SolveArguments {
  InputOptions input;
  Limits limits;
  OutOptions out;
  /// Empty for the format's default.
  std::string output;
  std::string algorithm = "auto";
  std::optional<int> max_moves;
};

Status run_solve(const SolveArguments& arguments);

struct VerifyArguments {
  InputOptions input;
  std::vector<std::string> files;
};

Status run_verify(VerifyArguments arguments);

}  // namespace floodit::cli
