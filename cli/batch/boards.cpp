#include "batch/boards.hpp"

#include <utility>

#include "system/console.hpp"
#include "system/signals.hpp"

namespace floodit::cli {
namespace {

std::size_t bytes_held(const Record& record) {
  return sizeof record + record.text.size() + record.remark.size() + record.doubts.size() +
         record.identity.size() + (record.proof ? record.proof->weight() : 0);
}

}  // namespace

std::size_t bytes_of(const Item& item) {
  return sizeof item + 256 + (item.puzzle ? sizeof(Color) * item.puzzle->board.cells().size() : 0);
}

void answer_each(Input& input, const Options& options, const Answer& answer,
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

Status print_each(const InputOptions& boards, const Limits& limits, const std::string& format,
                  const Answer& answer) {
  const auto answer_any = [&](const Item& item, const Options& share) {
    return item.puzzle ? answer(item, share) : error_record(item, item.error, format);
  };
  Input input(boards);
  OutputFile output;
  Status status = Status::answered;
  std::string held;
  answer_each(input, limits.options(), answer_any, [&](const Record& record) {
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
