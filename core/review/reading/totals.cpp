#include "review/reading/totals.hpp"

#include <algorithm>

namespace nq::reading {
namespace {

using Kind = Token::Kind;
using Stems = std::initializer_list<std::string_view>;

constexpr int sampleBytes = 16'000;

// A stem of three ASCII letters or fewer must be the whole word.
constexpr Stems solutionWords = {"solutions", "soluciones", "soluções", "lösungen", "ways", "种", "解"};
constexpr Stems totalWords = {"total", "count", "found", "number", "answer", "ans", "共"};
constexpr Stems classWords = {"unique", "fundamental"};
constexpr Stems measureWords = {"time",    "took",  "elapsed",    "node",       "step",   "call",  "iteration",
                                "attempt", "tries", "check",      "conflict",   "attack", "state", "move",
                                "code",    "first", "generation", "backtracks", "次",     "时"};
constexpr Stems unitWords = {"s", "ms", "ns", "us", "µs", "sec", "secs", "second", "milli", "queen", "x", "秒", "皇后"};

struct Candidate {
  Claim claim;
  int value = 0;
  int rank = 0;
  int neighbours = 0;  // a hash of the words on either side
  int shape = 0;       // and of all the words in its line
};

class LineOfWords {
public:
  LineOfWords(std::span<const Token> tokens, std::string_view text) : tokens_(tokens), text_(text) {}

  // `isAfterBoards` tells a lone N that was counted from one that was typed.
  void addCandidates(const Options& options, bool isAfterBoards, std::vector<Candidate>& candidates) const {
    int shape = 0;
    int numbers = 0;
    for (const Token& token : tokens_) {
      if (token.kind == Kind::word) shape = mix(shape, token.value);
      numbers += token.kind == Kind::number ? 1 : 0;
    }
    if (numbers > 8) return;

    int sizeAt = -1;
    const std::size_t first = candidates.size();
    for (int at = 0; at < size(); ++at) {
      if (tokens_[at].kind != Kind::number) continue;
      const int start = at;
      const std::string digits = digitsFrom(at);
      const bool isAlone = shape == 0 && at - start + 1 == numbers;
      const int rank = isAlone ? 1 : rankOf(start, at, options.unique);
      if (at == start && tokens_[at].value == options.n && !isCounted(at) && !(isAlone && isAfterBoards)) {
        if (sizeAt < 0) sizeAt = tokens_[at].range.begin;
      } else if (!digits.empty() && rank >= 0) {
        const int neighbours = mix(wordAt(nearestWord(start, -1)), wordAt(nearestWord(at, 1)));
        candidates.push_back({{digits, tokens_[start].range.begin}, tokens_[start].value, 3 * rank, neighbours, shape});
      }
    }
    // In a table of sizes and totals, the line for this N counts.
    for (std::size_t at = first; at < candidates.size() && sizeAt >= 0; ++at) {
      candidates[at].rank += sizeAt < candidates[at].claim.place ? 2 : 1;
    }
  }

private:
  [[nodiscard]] int size() const { return static_cast<int>(tokens_.size()); }
  [[nodiscard]] std::string_view textOf(int at) const {
    return text_.substr(tokens_[at].range.begin, tokens_[at].length());
  }
  [[nodiscard]] int wordAt(int at) const { return at < 0 ? 0 : tokens_[at].value; }

  // The next word in that direction, or -1 if another number or the line's end comes first.
  [[nodiscard]] int nearestWord(int at, int step) const {
    for (at += step; at >= 0 && at < size() && tokens_[at].kind != Kind::number; at += step) {
      if (tokens_[at].kind == Kind::word) return at;
    }
    return -1;
  }

  [[nodiscard]] bool isOneOf(int at, Stems stems) const {
    if (at < 0) return false;
    std::string word(textOf(at));
    for (char& letter : word) letter = static_cast<char>(lowerCase(letter));
    return std::ranges::any_of(stems, [&](std::string_view stem) {
      const bool isShort = stem.size() <= 3 && (stem.front() & 0x80) == 0;
      return isShort ? word == stem : word.find(stem) != std::string::npos;
    });
  }

  // Joins `14,200`, and moves `at` to its last part. Empty for a negative number, or a time of `0.0`.
  std::string digitsFrom(int& at) const {
    const std::string_view written = textOf(at);
    if (written.front() == '-' || written.starts_with("0.0")) return "";
    std::string digits(written.substr(0, written.find('.')));
    while (at + 1 < size() && tokens_[at + 1].kind == Kind::number && textOf(at + 1).find('.') >= 3 &&
           tokens_[at + 1].length() >= 3 && tokens_[at + 1].value < 1000 &&
           tokens_[at + 1].range.begin == tokens_[at].range.end + 1 && text_[tokens_[at].range.end] == ',') {
      digits += textOf(++at).substr(0, 3);
    }
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1));
  }

  // Whether the words leave no doubt that a number is a count, even if it equals N.
  [[nodiscard]] bool isCounted(int at) const {
    const int before = nearestWord(at, -1);
    const int after = nearestWord(at, 1);
    if (after >= 0)
      return after == at + 1 && isOneOf(after, solutionWords) && !isOneOf(after, unitWords) && !leadsToNumber(after);
    return at == size() - 1 &&
           (isOneOf(before, solutionWords) || (isOneOf(before, totalWords) && textOf(before) != "number"));
  }

  // Negative for a time or a statistic, 0 if the words say nothing, and higher the more clearly they name a total.
  [[nodiscard]] int rankOf(int start, int end, bool unique) const {
    const int after = nearestWord(end, 1);
    if (after == end + 1 && isOneOf(after, unitWords)) return -1;
    // The words after it are its own, unless they lead to another number, as in `Calls: 2057 Solutions: 92`.
    std::vector<int> words;
    for (int at = after; at >= 0 && words.size() < 2; at = nearestWord(at, 1)) words.push_back(at);
    if (!words.empty() && leadsToNumber(words.back())) words.clear();
    const bool countsSolutions = std::ranges::any_of(words, [&](int at) { return isOneOf(at, solutionWords); }) ||
                                 (after == end + 1 && tokens_[after].value == signOf("solution"));
    const std::size_t wordsAfter = words.size();
    for (int at = nearestWord(start, -1); at >= 0; at = nearestWord(at, -1)) words.push_back(at);

    const auto has = [&](Stems stems) {
      return std::ranges::any_of(words, [&](int at) { return isOneOf(at, stems); });
    };
    const bool isNamedLast = words.size() > wordsAfter && isOneOf(words[wordsAfter], solutionWords);
    if (has(measureWords) && !isNamedLast && !(countsSolutions && !has({"first"}))) return -1;

    const int rank = (countsSolutions || has(solutionWords) ? 4 : 0) + (has(totalWords) ? 2 : 0);
    return rank == 0 ? 0 : rank + (has(classWords) == unique ? 8 : 0);
  }

  [[nodiscard]] bool leadsToNumber(int word) const {
    return word + 2 < size() && (tokens_[word + 1].value == ':' || tokens_[word + 1].value == '=') &&
           tokens_[word + 1].kind == Kind::sign && tokens_[word + 2].kind != Kind::word;
  }

  std::span<const Token> tokens_;
  std::string_view text_;
};

std::vector<Candidate> candidatesIn(std::string_view text, Range range, const Options& options, bool isAfterBoards) {
  std::vector<Candidate> candidates;
  const std::vector<Token> tokens = sampleOf(text, range, sampleBytes);
  for (auto begin = tokens.begin(), end = begin; begin != tokens.end(); begin = end) {
    while (end != tokens.end() && end->line == begin->line) ++end;
    LineOfWords({begin, end}, text).addCandidates(options, isAfterBoards, candidates);
  }
  return candidates;
}

}  // namespace

std::vector<Claim> likeliestTotals(std::string_view text, std::span<const Range> boards, const Options& options) {
  const int size = static_cast<int>(text.size());
  std::vector<Candidate> candidates =
      candidatesIn(text, {0, boards.empty() ? size : boards.front().begin}, options, false);
  if (!boards.empty()) {
    // What also stands between two boards is a label. The first label may share its line with a prompt.
    std::vector<Candidate> after = candidatesIn(text, {boards.back().end, size}, options, true);
    if (boards.size() > 1) {
      for (const Candidate& label : candidatesIn(text, {boards[0].end, boards[1].begin}, options, true)) {
        std::erase_if(candidates, [&](const Candidate& other) { return other.neighbours == label.neighbours; });
        std::erase_if(after, [&](const Candidate& other) { return other.shape == label.shape; });
      }
    }
    candidates.insert(candidates.end(), after.begin(), after.end());
  }

  const bool needsWords = options.goal == Goal::one || (options.goal == Goal::all && !boards.empty());
  int bestRank = options.goal == Goal::one ? 6 : needsWords ? 3 : 0;
  for (const Candidate& candidate : candidates) bestRank = std::max(bestRank, candidate.rank);
  std::erase_if(candidates, [&](const Candidate& candidate) { return candidate.rank < bestRank; });

  std::vector<Claim> claims;
  for (std::size_t at = 0; at < candidates.size() && claims.size() < 2; ++at) {
    const Candidate& candidate = candidates[at];
    const bool isStillCounting = at + 1 < candidates.size() && candidates[at + 1].shape == candidate.shape &&
                                 candidates[at + 1].value == candidate.value + 1;
    if (!isStillCounting && (claims.empty() || claims.front().digits != candidate.claim.digits)) {
      claims.push_back(candidate.claim);
    }
  }
  return claims;
}

}  // namespace nq::reading
