#include "batch/journal.hpp"

#include <fmt/format.h>

#include <sstream>

#include "batch/identity.hpp"
#include "system/console.hpp"
#include "system/paths.hpp"

namespace floodit::cli {
namespace {

constexpr int journal_version = 1;

/// FNV-1a. It only ever shows that inputs differ; finished boards are compared whole.
std::uint64_t digest(InputFile& file) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (int byte = 0; (byte = file.sbumpc()) != EOF;) {
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  }
  return hash;
}

}  // namespace

std::string journal_heading(const Input& input, const std::string& settings) {
  std::vector<std::string> digests;
  for (const std::string& path : input.files()) {
    if (path != "-" && is_regular(status_at(path))) {
      InputFile file(path);
      digests.push_back(fmt::format("{:016x}", digest(file)));
    }
  }
  return json_line({{"floodit_resume", journal_version},
                    {"options", settings},
                    {"inputs", JsonValue::list(digests)}});
}

std::string quoted_settings(const std::string& settings) {
  return with_unicode_escapes(JsonValue(settings).text());
}

std::optional<std::string> settings_in(const std::string& heading) {
  const std::string opening = fmt::format(R"({{"floodit_resume":{},"options":)", journal_version);
  if (!heading.starts_with(opening) || !heading.ends_with("]}")) {
    return std::nullopt;
  }
  std::istringstream rest(heading.substr(opening.size()));
  return read_quoted(rest);
}

std::string journal_entry(const Record& record, std::uint64_t end) {
  return fmt::format("{} {} {} {:d} {}\n", end, static_cast<int>(record.status),
                     record.length.value_or(-1), record.proved, record.identity);
}

std::optional<Record> read_entry(StoredLines& journal, std::uint64_t results_size,
                                 std::uint64_t& end) {
  std::string line;
  std::istringstream entry(journal.next(line) ? line : "");
  std::uint64_t next_end = 0;
  int status = 0;
  int length = 0;
  Record record;
  if (!(entry >> next_end >> status >> length >> record.proved >> std::ws) ||
      !std::getline(entry, record.identity) || next_end > results_size || next_end < end) {
    return std::nullopt;
  }
  end = next_end;
  record.status = static_cast<Status>(status);
  record.length = length < 0 ? std::nullopt : std::optional(length);
  return record;
}

void refuse_other_input(const std::string& results) {
  refuse(results + ": cannot resume: the input differs from the one it was written for");
}

bool can_stand_for(const Record& stored, const std::optional<Item>& item, bool has_move_text,
                   const std::string& results) {
  const Likeness found = item ? likeness(stored.identity, *item) : Likeness::different;
  if (found == Likeness::different) {
    refuse_other_input(results);
  }
  return !has_move_text || found == Likeness::same || !item->puzzle->board.needs_taps();
}

}  // namespace floodit::cli
