#include "batch/boards.hpp"

#include <utility>

#include "system/console.hpp"
#include "system/signals.hpp"

namespace floodit::cli {

std::size_t bytes_of(const Record& record) {
  return sizeof record + record.text.size() + record.remark.size() + record.doubts.size() +
         record.trace.size() + record.identity.size() + (record.proof ? record.proof->weight() : 0);
}

std::size_t bytes_of(const Item& item) {
  return sizeof item + 256 + (item.puzzle ? sizeof(Color) * item.puzzle->board.cells().size() : 0);
}

void answer_each(Input& input, const Options& options, const std::function<Plan(const Item&)>& plan,
                 const std::function<void(const Record&)>& deliver) {
  const auto work = [&](const Item& item, const Answer& answer,
                        const Options& share) -> Batch::Done {
    Record record = answer(item, share);
    record.fraction = item.fraction;
    record.doubts = item.doubts;
    const std::size_t bytes = bytes_of(record);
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
    Plan planned = plan(*item);
    const std::size_t bytes = bytes_of(*item) + planned.bytes;
    return Batch::Job{[&work, item = std::move(*item), answer = std::move(planned.answer)](
                          const Options& share) { return work(item, answer, share); },
                      bytes};
  };
  run_batch({next, [&] { input.give_up(); }}, options);
}

Status print_each(const InputOptions& boards, const Limits& limits, const std::string& format,
                  const Answer& answer) {
  const Answer report = [&](const Item& item, const Options& /*share*/) {
    return error_record(item, item.error, format);
  };
  const auto plan = [&](const Item& item) { return Plan{item.puzzle ? answer : report}; };
  Input input(boards);
  OutputFile output;
  Status status = Status::answered;
  std::string held;
  answer_each(input, limits.options(), plan, [&](const Record& record) {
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
