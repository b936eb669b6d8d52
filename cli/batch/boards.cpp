#include "batch/boards.hpp"

#include <utility>

#include "system/console.hpp"
#include "system/signals.hpp"

namespace floodit::cli {
namespace {

std::size_t bytes_held(const Record& record) {
  return sizeof record + record.text.size() + record.remark.size() + record.doubts.size() +
         record.identity.size() + record.proof_weight;
}

}  // namespace

std::size_t bytes_of(const Item& item) {
  return sizeof item + 256 + (item.puzzle ? sizeof(Color) * item.puzzle->board.cells().size() : 0);
}

void answer_each(Input& input, const Options& options,
                 const std::function<Record(const Item&, const Options&)>& answer,
                 const std::function<void(const Record&)>& deliver) {
  const auto work = [&](const Item& item, const Options& share) -> Batch::Done {
    Record record = answer(item, share);
    record.fraction = item.fraction;
    record.doubts = item.doubts;
    const std::size_t bytes = bytes_held(record);
    return {[&deliver, record = std::move(record)] {
              deliver(record);
              return true;
            },
            bytes};
  };
  const auto next = [&]() -> std::optional<Batch::Job> {
    std::optional<Item> item = input.next();
    if (!item) {
      return std::nullopt;
    }
    const std::size_t bytes = bytes_of(*item);
    return Batch::Job{
        [&work, item = std::move(*item)](const Options& share) { return work(item, share); },
        bytes};
  };
  run_batch({next, [&] { input.give_up(); }}, options);
}

Status print_each(Input& input, const Options& options,
                  const std::function<Record(const Item&, const Options&)>& answer) {
  OutputFile output;
  Status status = Status::answered;
  std::string held;
  answer_each(input, options, answer, [&](const Record& record) {
    status = worse(status, record.status);
    held += record.text;
    if (!record.is_placeholder) {
      output.write(std::exchange(held, {}));
    }
    complain(record.doubts);
    complain(record.remark);
  });
  return interrupted() ? Status::interrupted : status;
}

}  // namespace floodit::cli
