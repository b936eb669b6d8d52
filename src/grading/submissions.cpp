// Which lines of a file answer which board. Every style that the file could have is followed from
// board to board, through missing and spare answers, and the cheapest account of it wins.
#include <algorithm>
#include <map>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "base/remark.hpp"
#include "formats/text.hpp"
#include "grading/answer_ways.hpp"

namespace floodit {
namespace detail {

/// An answer to each board so far.
struct AnswerAccount {
  struct Entry {
    AnswerWay way;
    std::shared_ptr<const Entry> before;
  };

  const AnswerStyle* style = nullptr;
  int cost = 0;
  /// That of the first line left, unless the answers are labelled.
  std::size_t place = 0;
  int settled = 0;
  std::shared_ptr<const Entry> last = nullptr;

  /// After the last board, each line that it has not settled is a spare answer.
  [[nodiscard]] int price(bool is_whole) const {
    return cost - (is_whole ? answer_cost::missing * settled : 0);
  }

  [[nodiscard]] bool grades_as(const AnswerAccount& other) const {
    const Entry* theirs = other.last.get();
    for (const Entry* ours = last.get(); ours != nullptr; ours = ours->before.get()) {
      if (ours->way.length != std::exchange(theirs, theirs->before.get())->way.length) {
        return false;
      }
    }
    return true;
  }
};

}  // namespace detail

namespace {

namespace answer_cost = detail::answer_cost;
using detail::AnswerStyle;
using detail::AnswerWay;
using Account = detail::AnswerAccount;
using AnswerForm = AnswerStyle::Form;
using AnswerOrder = AnswerStyle::Order;

/// Puts the cheapest first. A tie goes to the earlier style.
void rank_accounts(std::vector<Account>& accounts, bool are_whole) {
  std::sort(accounts.begin(), accounts.end(), [&](const Account& a, const Account& b) {
    return std::tuple(a.price(are_whole), a.style, a.place) <
           std::tuple(b.price(are_whole), b.style, b.place);
  });
}

/// The accounts with one more board.
std::vector<Account> extended(const std::vector<Account>& accounts, detail::AnswerWays& ways) {
  std::map<std::pair<const AnswerStyle*, std::size_t>, Account> cheapest;
  for (const Account& account : accounts) {
    const bool is_labelled = account.style->order == AnswerOrder::labelled;
    for (AnswerWay& way : ways.from(*account.style, account.place)) {
      const bool is_missing = way.places.empty();
      Account longer{account.style, account.cost + way.cost,
                     is_labelled || is_missing ? account.place : way.places.back() + 1,
                     account.settled + way.settled};
      Account& held = cheapest[{longer.style, longer.place}];
      // If nothing shows which answer is missing, it is the later.
      const int gain = held.price(is_labelled) - longer.price(is_labelled);
      if (!held.last || gain > 0 || (gain == 0 && is_missing && !is_labelled)) {
        longer.last =
            std::make_shared<Account::Entry>(Account::Entry{std::move(way), account.last});
        held = std::move(longer);
      }
    }
  }
  std::vector<Account> kept;
  kept.reserve(cheapest.size());
  for (auto& entry : cheapest) {
    kept.push_back(std::move(entry.second));
  }
  rank_accounts(kept, false);
  const int least = kept.front().cost;
  constexpr std::size_t most_of_a_style = 16;
  std::map<const AnswerStyle*, std::size_t> counts;
  std::erase_if(kept, [&](const Account& account) {
    // There are few of these, and none can be made again.
    return account.style->order == AnswerOrder::labelled
               ? account.cost > least + 8 * answer_cost::hopeless
               : account.cost > least + answer_cost::hopeless ||
                     ++counts[account.style] > most_of_a_style;
  });
  return kept;
}

detail::Choice as_choice(const AnswerStyle& style) {
  const std::string lead = style.order == AnswerOrder::indexed ? "a board's number and " : "";
  const auto choice = [&](const char* reading, const char* layout) {
    return detail::Choice{lead + reading, lead.empty() ? "layout" : "", layout};
  };
  return style.form == AnswerForm::moves   ? choice("moves", "moves")
         : style.form == AnswerForm::count ? choice("a count", "count")
                                           : choice("a count and then moves", "header");
}

void throw_if_unreadable(const Submission& answer) {
  if (answer.unreadable) {
    throw InputError(answer.line, in_words(answer.fault));
  }
}

}  // namespace

struct SubmissionReader::State {
 public:
  State(std::istream& input, std::optional<AnswerForm> form) : lines_(input), form_(form) {}

  /// Requires a problem.
  std::vector<Submission> read(std::vector<Problem> problems, bool are_last) {
    complete(problems);
    const bool is_judges = detail::is_judges_format(problems[0].format);
    if (styles_.empty()) {
      open_accounts(is_judges);
    }
    std::vector<Account> accounts = weighed(problems, are_last, false);
    if (accounts[0].style->form == AnswerForm::count) {
      accounts = weighed(problems, are_last, true);
    }
    accounts_ = std::move(accounts);
    note_doubt(is_judges);
    std::vector<Submission> answers = close_accounts(are_last);
    boards_ += problems.size();
    if (are_last && answers_ < boards_) {
      explain_missing(answers);
    }
    return answers;
  }

  const std::optional<Submission>& extra() {
    if (!std::exchange(has_counted_spare_, true)) {
      count_spare();
    }
    return extra_;
  }

  Remark doubt;

 private:
  /// Gives each its number, and any that has no board a neighbour's.
  void complete(std::vector<Problem>& problems) {
    const auto is_set = [](const Problem& problem) { return problem.board != nullptr; };
    const auto first = std::find_if(problems.begin(), problems.end(), is_set);
    const Board* latest = first != problems.end() ? first->board : &last_board_;
    for (Problem& problem : problems) {
      number_ = problem.number = problem.number > 0 ? problem.number : number_ + 1;
      latest = problem.board = is_set(problem) ? problem.board : latest;
    }
    last_board_ = *latest;
    has_counted_spare_ = false;
  }

  void open_accounts(bool is_judges) {
    const std::vector<std::string> words = lines_.label_words();
    for (const AnswerForm form :
         {AnswerForm::moves, AnswerForm::count_and_moves, AnswerForm::count}) {
      const auto add = [&](AnswerOrder order, const std::string& word, bool from_zero) {
        const bool is_excluded = form_ == AnswerForm::moves && order == AnswerOrder::indexed;
        if (form == form_.value_or(form) && !is_excluded) {
          styles_.push_back({form, order, word, from_zero, form_.has_value()});
        }
      };
      for (const std::string& word : words) {
        add(AnswerOrder::labelled, word, lines_.find(word, 0).has_value());
      }
      add(AnswerOrder::in_turn, "", false);
      add(AnswerOrder::indexed, "", false);
      add(AnswerOrder::indexed, "", true);
    }
    for (const AnswerStyle& style : styles_) {
      const bool is_usual = style.form == (is_judges ? AnswerForm::count : AnswerForm::moves);
      const int rarity = style.form == AnswerForm::count ? answer_cost::wrong : answer_cost::slight;
      const bool is_indexed = style.order == AnswerOrder::indexed;
      accounts_.push_back(
          {&style, (is_usual ? 0 : rarity) + (is_indexed ? 2 * answer_cost::coincidence + 1 : 0)});
    }
  }

  std::vector<Account> weighed(const std::vector<Problem>& problems, bool are_last,
                               bool with_optima) {
    std::vector<Account> accounts = accounts_;
    for (const Problem& problem : problems) {
      const Estimate any{0, static_cast<int>(problem.board->cells().size())};
      detail::AnswerWays ways(lines_, problem,
                              with_optima && problem.optimum ? problem.optimum() : any);
      accounts = extended(accounts, ways);
    }
    rank_accounts(accounts, are_last);
    for (Account& account : accounts) {
      account.cost = account.price(are_last);
      account.settled = are_last ? 0 : account.settled;
    }
    return accounts;
  }

  void note_doubt(bool is_judges) {
    const Account& best = accounts_.front();
    const detail::Choice taken = as_choice(*best.style);
    for (const Account& rival : accounts_) {
      const detail::Choice other = as_choice(*rival.style);
      if (doubt.empty() && rival.cost <= best.cost + answer_cost::coincidence &&
          other.reading != taken.reading && !rival.grades_as(best)) {
        doubt = detail::question("each answer", {taken, other});
        doubt.push_back({"; it was read as the first"});
      }
    }
    // Whoever asked for moves must hear that there are none.
    if (doubt.empty() && best.style->form == AnswerForm::count && !form_ && !is_judges) {
      doubt = {{"the answers were read as counts, with no moves to replay; "},
               detail::advice("layout", "count"),
               {" expects that, and "},
               detail::advice("layout", "moves"),
               {" fails them"}};
    }
  }

  /// The best account's answers. The others stay open, as later boards may favour them.
  std::vector<Submission> close_accounts(bool are_last) {
    std::vector<Submission> answers;
    for (auto entry = accounts_.front().last; entry; entry = entry->before) {
      answers.push_back(entry->way.answer);
      mark_taken(entry->way);
      answers_ += entry->way.places.empty() && !entry->way.length ? 0U : 1U;
    }
    std::reverse(answers.begin(), answers.end());
    for (Account& account : accounts_) {
      // What a close rival made of the last board is not spare if it goes on to win.
      if (!are_last && account.cost <= accounts_.front().cost + answer_cost::slight) {
        mark_taken(account.last->way);
      }
      account.last = nullptr;
    }
    return answers;
  }

  void mark_taken(const AnswerWay& way) {
    for (const std::size_t place : way.places) {
      lines_.at(place)->is_taken = true;
    }
  }

  void explain_missing(std::vector<Submission>& answers) {
    bool is_at_end = !extra() && accounts_.front().style->order != AnswerOrder::labelled;
    for (std::size_t at = answers.size(); at-- > 0;) {
      Submission& answer = answers[at];
      is_at_end = is_at_end && answer.line == 0;
      if (answer.line == 0 && !answer.fault.empty()) {
        const std::string cause = "the solutions end before this board's";
        answer.fault = detail::says((is_at_end ? cause : in_words(answer.fault)) + tally_);
      }
    }
  }

  void count_spare() {
    const AnswerForm form = accounts_.empty() ? AnswerForm::moves : accounts_.front().style->form;
    extra_.reset();
    std::size_t spare = 0;
    const detail::AnswerLine* line = nullptr;
    for (std::size_t place = 0;
         spare < detail::answer_reach && (line = lines_.at(place)) != nullptr;) {
      if (!line->is_taken && is_spare(*line, form)) {
        if (spare++ == 0) {
          extra_ = {.fault = line->error, .line = line->number, .unreadable = !line->error.empty()};
        }
      } else if (!line->is_taken && lines_.drop(place)) {
        continue;
      }
      ++place;
    }
    const std::size_t answers = answers_ + spare;
    tally_ = answers == boards_ || lines_.is_cut_short()
                 ? ""
                 : ": the file has " + std::string(line != nullptr ? "at least " : "") +
                       detail::counted(answers, "answer") + " for " +
                       detail::counted(boards_, "board");
    if (extra_ && !extra_->unreadable) {
      extra_->fault = detail::says((answers > boards_ ? "there are more solutions than boards"
                                                      : "no board takes this answer") +
                                   tally_);
    }
  }

  /// Among moves, a number that is none is only a total, or the student's own.
  [[nodiscard]] bool is_spare(const detail::AnswerLine& line, AnswerForm form) const {
    const detail::AnswerText text = detail::answer_text(last_board_, line);
    const bool is_stray = form != AnswerForm::count && detail::as_count(text.moves) &&
                          !detail::reads_as_moves(last_board_, text.moves);
    return detail::needs_a_board(text, form) && !is_stray;
  }

  detail::AnswerLines lines_;
  std::optional<AnswerForm> form_;
  std::vector<AnswerStyle> styles_;
  std::vector<Account> accounts_;
  /// The last board, by whose colours a spare answer is known, and its number.
  Board last_board_{1, 2, {0, 1}, {"0", "1"}};
  std::size_t number_ = 0;
  /// How many have been read.
  std::size_t boards_ = 0;
  std::size_t answers_ = 0;
  bool has_counted_spare_ = false;
  std::optional<Submission> extra_;
  /// For the end of a message, if there are not as many answers as boards.
  std::string tally_;
};

SubmissionReader::SubmissionReader(std::istream& input, const std::string& layout) {
  const std::map<std::string, std::optional<AnswerForm>> forms = {
      {"auto", std::nullopt},
      {"moves", AnswerForm::moves},
      {"header", AnswerForm::count_and_moves},
      {"count", AnswerForm::count}};
  if (!forms.contains(layout)) {
    throw std::invalid_argument("the layout of answers must be auto, moves, header or count, not " +
                                detail::in_quotes(layout));
  }
  state_ = std::make_unique<State>(input, forms.at(layout));
}

SubmissionReader::~SubmissionReader() = default;

std::vector<Submission> SubmissionReader::read(std::span<const Problem> problems, bool are_last) {
  // An account is a chain, which is freed by recursion.
  constexpr std::size_t most_at_once = 1024;
  std::vector<Submission> answers;
  while (!problems.empty()) {
    const auto part = problems.first(std::min(problems.size(), most_at_once));
    problems = problems.subspan(part.size());
    for (Submission& answer :
         state_->read({part.begin(), part.end()}, are_last && problems.empty())) {
      answers.push_back(std::move(answer));
    }
  }
  return answers;
}

std::optional<Submission> SubmissionReader::extra() { return state_->extra(); }

const Remark& SubmissionReader::doubt() const { return state_->doubt; }

Submission SubmissionReader::next(const Board& board, std::optional<std::size_t> number) {
  Submission answer = state_->read({{&board, number.value_or(0)}}, false).front();
  throw_if_unreadable(answer);
  return answer;
}

std::optional<std::size_t> SubmissionReader::extra_line() {
  const std::optional<Submission> spare = extra();
  throw_if_unreadable(spare.value_or(Submission{}));
  return spare ? std::optional(spare->line) : std::nullopt;
}

}  // namespace floodit
