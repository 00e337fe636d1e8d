#include "review/reading/reading.hpp"

#include <algorithm>

#include "review/reading/choice.hpp"
#include "review/reading/symptoms.hpp"
#include "review/reading/totals.hpp"

namespace nq::reading {
namespace {

constexpr int bytesPerBatch = 16'000;

int lineAt(std::string_view text, int place) {
  int line = 1;
  for (int at = 0; at < place; ++at) line += endsLine(text, at) ? 1 : 0;
  return line;
}

// False at the end of the text.
[[gnu::noinline]] bool readBatch(Lexer& lexer, Reader& reader) {
  Token token;
  for (const int end = lexer.position() + bytesPerBatch; lexer.position() < end; reader.take(token)) {
    if (!lexer.next(token)) {
      reader.finish();
      return false;
    }
  }
  return true;
}

// Where a text with no board seems to hold one: at a queen's sign, at three numbers in a row, or among N numbers.
std::optional<int> unreadBoardIn(std::span<const Token> sample, int n) {
  std::vector<int> numbers;
  int inRow = 0;
  for (const Token& token : sample) {
    const bool isNumber = token.kind == Token::Kind::number;
    const bool isSign = token.kind == Token::Kind::sign || token.kind == Token::Kind::word;
    inRow = !isNumber ? 0 : token.gap == 0 ? inRow + 1 : 1;
    if (isNumber) numbers.push_back(token.range.begin);
    const bool isQueen = isSign && token.value != signOf("true") && isKnownQueen(token.value);
    if (isQueen || inRow == 3) return token.range.begin;
  }
  if (std::ssize(numbers) < std::clamp(n, 4, 100)) return std::nullopt;
  return numbers[numbers.size() / 2];
}

[[gnu::noinline]] int endOfLine(std::string_view text, int at) {
  while (at < std::ssize(text) && !endsLine(text, at)) ++at;
  return at;
}

// Gives each board its lines, and lists the others.
Work numberLines(std::string_view text, std::span<const Range> ranges, Reading& result) {
  std::size_t begun = 0;
  std::size_t ended = 0;
  for (int line = 1, begin = 0, end = 0; begin < std::ssize(text); begin = end + 1, ++line) {
    end = endOfLine(text, begin);
    while (begun < ranges.size() && ranges[begun].begin <= end) result.boards.entries[begun++].firstLine = line;
    const bool isRead = ended < begun || (result.total && result.total->line == line);
    while (ended < begun && ranges[ended].end <= end) result.boards.entries[ended++].lastLine = line;

    const bool isBlank = text.substr(begin, end - begin).find_first_not_of(" \t\r") == std::string_view::npos;
    if (!isRead && !isBlank && result.skippedCount++ < maxSkippedLines) result.skippedLines.push_back(line);
    if (line % 256 == 0) co_yield 20'000;
  }
}

}  // namespace

Work read(std::string_view text, Options options, Reading& result) {
  result = {};
  const auto refuse = [&](Refusal refusal) {
    refusal.line = lineAt(text, refusal.line);
    result.refusal = refusal;
  };
  if (text.size() > maxBytes) co_return refuse({.kind = Refusal::Kind::tooManyBytes, .line = 0, .size = maxBytes});
  if (const auto symptom = symptomIn(text)) co_return refuse(*symptom);

  const Range whole{0, static_cast<int>(text.size())};
  const std::vector<Token> sample = sampleOf(text, whole, sampleBytes(options.n));
  Choice choice;
  co_await choose(sample, text, options, choice);
  result.otherForms = std::move(choice.otherForms);
  if (choice.dialect) result.form = choice.dialect->form();
  if (choice.refusal) co_return refuse(*choice.refusal);

  const Dialect dialect = choice.dialect.value_or(Dialect{});
  Collector collector(options.n, dialect, nullptr);
  if (choice.dialect) {
    collector.reserve(whole.end);
    Lexer lexer(text, whole);
    const auto reader = readerFor(text, collector);
    for (bool hasMore = true; hasMore;) {
      hasMore = readBatch(lexer, *reader);
      if (const auto refusal = collector.refusalAt(lexer.position() - 1)) co_return refuse(*refusal);
      co_yield 15 * bytesPerBatch;
    }
    co_await collector.settle(options.base);
  }

  const std::vector<Claim> totals = likeliestTotals(text, collector.ranges, options);
  if (collector.ranges.empty()) {
    result.form.reset();
    const auto place =
        options.goal == Goal::count || totals.size() == 1 ? std::nullopt : unreadBoardIn(sample, options.n);
    if (place) co_return refuse({.kind = Refusal::Kind::unknownForm, .line = *place});
  }
  if (!totals.empty()) result.total = Total{totals.front().digitsIn(text), lineAt(text, totals.front().range.begin)};
  if (totals.size() == 1 && totals.front().otherSize > 0 && collector.ranges.empty()) {
    co_return refuse({Refusal::Kind::otherSize, totals.front().range.begin, totals.front().otherSize});
  }
  if (totals.size() > 1 && options.goal != Goal::one) {
    co_return refuse({.kind = Refusal::Kind::ambiguousTotal, .line = totals.back().range.begin});
  }

  result.boards = std::move(collector.boards);
  result.base = collector.base;
  co_await numberLines(text, collector.ranges, result);
}

}  // namespace nq::reading
