#include "batch/result_file.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <utility>

#include "batch/identity.hpp"
#include "output/json.hpp"

namespace floodit::cli {
namespace {

namespace fs = std::filesystem;

constexpr int journal_version = 1;

/// FNV-1a. It only ever shows that inputs differ; finished boards are compared whole.
std::uint64_t digest(std::istream& bytes) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (std::istreambuf_iterator<char> next(bytes), end; next != end; ++next) {
    hash = (hash ^ static_cast<unsigned char>(*next)) * 0x100000001B3;
  }
  return hash;
}

std::string journal_heading(const InputOptions& input, const std::string& settings) {
  Json digests = Json::array();
  for (const std::string& path : input.files) {
    std::error_code ignored;
    if (path != "-" && fs::is_regular_file(path, ignored)) {
      std::ifstream file(path, std::ios::binary);
      digests.push_back(fmt::format("{:016x}", digest(file)));
    }
  }
  return json_line(
      {{"floodit_resume", journal_version}, {"options", settings}, {"inputs", digests}});
}

void check_heading(const std::string& found, const std::string& expected, const std::string& path) {
  const Json old = Json::parse(found, nullptr, false);
  const Json now = Json::parse(expected);
  const auto differs = [&](const char* key) {
    return !old.is_object() || !old.contains(key) || old[key] != now[key];
  };
  if (differs("floodit_resume")) {
    throw Fatal(Status::bad_input,
                path + ": cannot resume: its journal is damaged, or from a later floodit");
  }
  if (differs("options")) {
    throw Fatal(Status::bad_input,
                fmt::format("{}: cannot resume: the options differ; it was written with {}", path,
                            old.value("options", Json()).dump()));
  }
  if (differs("inputs")) {
    throw Fatal(Status::bad_input,
                path + ": cannot resume: the input differs from the one it was written for");
  }
}

/// False at the end, and for a last line that was cut short.
bool read_whole_line(std::istream& file, std::string& line) {
  return std::getline(file, line) && !file.eof();
}

}  // namespace

void require_not_an_input(const std::string& path, const InputOptions& input) {
  std::error_code ignored;
  for (const std::string& file : input.files) {
    if (fs::equivalent(file, path, ignored)) {
      throw Fatal(Status::bad_input, path + ": is also an input");
    }
  }
}

ResultFile::ResultFile(const OutOptions& options, const InputOptions& input_options,
                       const std::string& settings, Input& input,
                       const std::function<void(const Record&)>& on_resumed)
    : path_(options.path), journal_path_(options.path + ".resume") {
  if (path_.empty()) {
    results_ = std::make_unique<OutputFile>();
    return;
  }
  std::error_code ignored;
  require_not_an_input(path_, input_options);
  const bool exists = fs::is_regular_file(path_, ignored);
  if (exists && !options.resume && !options.overwrite) {
    throw Fatal(
        Status::bad_input,
        path_ + ": already exists; add --resume to go on with it, or --overwrite to replace it");
  }
  const std::string heading = journal_heading(input_options, settings);
  if (options.resume && exists && fs::file_size(path_) > 0) {
    resume(heading, input, on_resumed);
    return;
  }
  results_ = std::make_unique<OutputFile>(
      path_, exists ? OutputFile::Existing::replace : OutputFile::Existing::refuse);
  if (results_->is_regular()) {
    std::string first_line;
    std::getline(std::ifstream(journal_path_), first_line);
    const bool is_ours = first_line.empty() || first_line.starts_with("{\"floodit_resume\"");
    journal_ = std::make_unique<OutputFile>(journal_path_, is_ours || options.overwrite
                                                               ? OutputFile::Existing::replace
                                                               : OutputFile::Existing::refuse);
    journal_->write(heading);
  }
}

void ResultFile::resume(const std::string& heading, Input& input,
                        const std::function<void(const Record&)>& on_resumed) {
  std::ifstream journal(journal_path_, std::ios::binary);
  std::string line;
  if (!read_whole_line(journal, line)) {
    throw Fatal(Status::bad_input,
                fmt::format("{}: cannot resume without its journal, {}", path_, journal_path_));
  }
  check_heading(line, heading, path_);

  const std::uint64_t stored = fs::file_size(path_);
  std::uint64_t journal_size = line.size() + 1;
  while (read_whole_line(journal, line)) {
    std::istringstream entry(line);
    std::uint64_t end = 0;
    int status = 0;
    int length = 0;
    Record record;
    if (!(entry >> end >> status >> length >> record.proved >> std::ws) ||
        !std::getline(entry, record.identity) || end > stored) {
      break;
    }
    const std::optional<Item> item = input.next();
    if (!item || !has_identity(*item, record.identity)) {
      throw Fatal(Status::bad_input,
                  path_ + ": cannot resume: the input differs from the one it was written for");
    }
    record.status = static_cast<Status>(status);
    record.length = length < 0 ? std::nullopt : std::optional(length);
    record.fraction = item->fraction;
    on_resumed(record);
    size_ = end;
    journal_size += line.size() + 1;
  }
  results_ = std::make_unique<OutputFile>(path_, OutputFile::Existing::append);
  journal_ = std::make_unique<OutputFile>(journal_path_, OutputFile::Existing::append);
  fs::resize_file(journal_path_, journal_size);
  fs::resize_file(path_, size_);
}

std::string ResultFile::identify(const Item& item) const {
  return journal_ ? identity_of(item) : "";
}

void ResultFile::write(const Record& record) {
  held_text_ += record.text;
  size_ += record.text.size();
  // An interrupted board is written, but a resumed run does it again, and all after it.
  journal_closed_ = journal_closed_ || record.status == Status::interrupted;
  if (journal_ && !journal_closed_) {
    held_entries_ += fmt::format("{} {} {} {:d} {}\n", size_, static_cast<int>(record.status),
                                 record.length.value_or(-1), record.proved, record.identity);
  }
  if (record.is_placeholder) {
    return;
  }
  results_->write(std::exchange(held_text_, {}));
  if (journal_) {
    journal_->write(std::exchange(held_entries_, {}));
  }
}

void ResultFile::finish() {
  if (journal_) {
    results_->sync();
    journal_->sync();
  }
}

}  // namespace floodit::cli
