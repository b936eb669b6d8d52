#pragma once

#include <memory>
#include <sstream>

#include "search/exact/prover.hpp"
#include "support.hpp"

namespace floodit::test {

/// What provers of one board need to write a certificate.
class LoggedProof {
 public:
  explicit LoggedProof(const Board& board) : board_(board) {}

  [[nodiscard]] const detail::RegionGraph& graph() const { return graph_; }
  [[nodiscard]] const detail::Layout& layout() const { return tail_.layout; }

  std::unique_ptr<detail::Prover> create_prover(
      std::size_t memory, detail::InstructionSet set = detail::best_instruction_set()) {
    return detail::Prover::create(tail_, memory, set, &log_);
  }

  /// Ends the certificate and checks it.
  int certified_bound() {
    log_.finish();
    return check_proof(board_, text_);
  }

 private:
  const Board& board_;
  detail::RegionGraph graph_{board_};
  detail::BlindBound blind_{graph_};
  detail::Tail tail_{graph_, blind_, detail::Prover::max_regions};
  std::stringstream text_;
  detail::ProofLog::Sink sink_ = [this](std::string_view text) { text_ << text; };
  detail::ProofLog log_{board_, graph_, sink_};
};

}  // namespace floodit::test
