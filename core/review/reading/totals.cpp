#include "review/reading/totals.hpp"

#include <algorithm>

namespace nq::reading {
namespace {

using Kind = Token::Kind;

constexpr int sampleBytes = 16'000;
constexpr int mostNumbersInLine = 8;

// What a word says of the number beside it, as bits.
enum Meaning { solutions = 1, sum = 2, classes = 4, statistic = 8, unit = 16, verb = 32 };

struct Stems {
  Meaning meaning;
  std::string_view stems;
};

// A stem may be any part of a word, unless it is three ASCII letters or fewer.
constexpr Stems vocabulary[] = {
    {solutions, "solutions soluciones soluções lösungen решений ways valid 种 種 解"},
    {sum, "total count found answer ans 共"},
    {classes, "unique fundamental"},
    {statistic,
     "partial time took elapsed per first invalid code nodes steps calls states moves tries attempts checked "
     "iterations "
     "generation comparisons backtracks restarts conflicts attacks 次 时"},
    {unit, "s ms ns us sec secs second milli queen x 秒 皇后"},
    {verb, "is are"},
};

int meaningOf(std::string_view written) {
  std::string word(written);
  for (char& letter : word) letter = static_cast<char>(lowerCase(letter));
  int meaning = 0;
  for (auto [bit, stems] : vocabulary) {
    while (!stems.empty()) {
      const std::string_view stem = stems.substr(0, stems.find(' '));
      const bool isWhole = stem.size() <= 3 && (stem.front() & 0x80) == 0;
      if (isWhole ? word == stem : word.find(stem) != std::string::npos) meaning |= bit;
      stems.remove_prefix(std::min(stem.size() + 1, stems.size()));
    }
  }
  return meaning;
}

// How clearly a number is the total. Words that name it add to `named`.
enum Rank { none = -1, loneSize = 0, unnamed = 1, alone = 4, named = 8 };

// The words and numbers of one line.
class Sentence {
public:
  Sentence(std::span<const Token> tokens, std::string_view text, const Options& options) : options_(options) {
    for (const Token& token : tokens) {
      const std::string_view written = text.substr(token.range.begin, token.length());
      const bool followsComma = token.range.begin > 0 && text[token.range.begin - 1] == ',';
      if (token.kind == Kind::word) {
        parts_.push_back({token, meaningOf(written)});
        shape_ = mix(shape_, token.value);
      } else if (token.kind == Kind::sign) {
        if (!parts_.empty() && (token.value == ':' || token.value == '=')) parts_.back().isLabel = true;
      } else if (followsComma && token.length() == 3 && !parts_.empty() && parts_.back().isCount) {
        parts_.back().token.range.end = token.range.end;  // as in 14,200
      } else {
        const bool isCount = token.kind == Kind::number && token.value >= 0 && !written.starts_with("0.0");
        parts_.push_back({token, 0, isCount});
      }
    }
  }

  void addCandidates(bool isAfterBoards, std::vector<Claim>& candidates) const {
    if (std::ranges::count_if(parts_, &Part::isCount) > mostNumbersInLine) return;
    const std::size_t first = candidates.size();
    for (int at = 0; at < size(); ++at) {
      const Part& part = parts_[at];
      int rank = part.isCount ? rankOf(at) : none;
      if (rank == alone && isN(part) && !isAfterBoards) rank = loneSize;
      if (rank == none) continue;
      // The numbers in a prompt or a label, as in `Enter N (4-20): 92`, give way to the one after it.
      const bool followsLabel = rank == unnamed && at > 0 && parts_[at - 1].isLabel;
      while (followsLabel && candidates.size() > first && candidates.back().rank < alone) candidates.pop_back();
      // Among the totals for several sizes, the one nearest to this N counts.
      if (sizeAt() != at && sizeAt() < size()) rank += sizeAt() == at - 1 ? 2 : 1;
      const int lead = at > 0 && parts_[at - 1].isWord() ? parts_[at - 1].token.value : 0;
      candidates.push_back({part.token.range, part.token.value, rank, otherSizeBeside(at), lead, shape_});
    }
  }

private:
  struct Part {
    Token token;
    int meaning;
    bool isCount = false;  // a whole number that is not negative
    bool isLabel = false;  // a colon or an equals sign follows it

    [[nodiscard]] bool isWord() const { return token.kind == Kind::word; }
  };

  [[nodiscard]] int size() const { return static_cast<int>(parts_.size()); }
  [[nodiscard]] bool isN(const Part& part) const { return part.isCount && part.token.value == options_.n; }

  [[nodiscard]] int sizeAt() const {
    return static_cast<int>(std::ranges::find_if(parts_, [&](const Part& part) { return isN(part); }) - parts_.begin());
  }

  // As in `N = 6: 4 solutions`, or `4 solutions for 6 queens`.
  [[nodiscard]] int otherSizeBeside(int number) const {
    for (int at = 0; at < size() && sizeAt() == size(); ++at) {
      const bool followsN = at > 0 && parts_[at - 1].isLabel && lowerCase(parts_[at - 1].token.value) == 'n';
      const bool countsQueens = at + 1 < size() && parts_[at + 1].token.value == signOf("queens");
      if (at != number && parts_[at].isCount && (followsN || countsQueens)) return parts_[at].token.value;
    }
    return 0;
  }

  // Of the next two words, unless they name a later number, as in `Calls: 2057 Solutions: 92`.
  [[nodiscard]] int meaningAfter(int number) const {
    int meaning = 0;
    for (int at = number + 1; at < size() && at <= number + 2 && parts_[at].isWord(); ++at) {
      if (parts_[at].isLabel && at + 1 < size() && !parts_[at + 1].isWord()) return meaning & unit;
      meaning |= parts_[at].token.value == signOf("solution") ? solutions : parts_[at].meaning;
      if ((meaning & (solutions | unit)) != 0) break;
    }
    return meaning;
  }

  // Of the words back to the last number other than N, except that number's own.
  [[nodiscard]] int meaningBefore(int number) const {
    int meaning = 0;
    for (int at = number - 1; at >= 0 && (parts_[at].isWord() || isN(parts_[at])); --at) {
      const bool followsNumber = at > 0 && !parts_[at - 1].isWord() && !parts_[at].isLabel;
      if (!followsNumber) meaning |= parts_[at].meaning & ~unit;
    }
    return meaning;
  }

  [[nodiscard]] int rankOf(int number) const {
    if (size() == 1) return alone;
    const int after = meaningAfter(number);
    const int meaning = meaningBefore(number) | after;
    if ((meaning & statistic) != 0 || (after & (unit | solutions)) == unit) return none;
    if (isN(parts_[number])) {
      // It is the size, unless it is called a count outright: `6 solutions`, `Total: 6`, or `Ways for N = 6 are 6`.
      const bool isCalled = number > 0 && ((parts_[number - 1].meaning & (solutions | sum | verb)) != 0 ||
                                           (parts_[number - 1].isLabel && sizeAt() < number));
      const bool endsCount = number == size() - 1 && isCalled && (meaning & (solutions | sum)) != 0;
      if (!endsCount && (after & (unit | solutions)) != solutions) return none;
    }
    const bool beginsList = number + 2 < size() && parts_[number + 1].isCount && parts_[number + 2].isCount;
    if (beginsList || (meaning & (solutions | sum)) == 0) return unnamed;
    const bool isWanted = ((meaning & classes) != 0) == options_.unique;
    return named + 4 * ((isWanted ? 4 : 0) + ((meaning & solutions) != 0 ? 2 : 0) + ((meaning & sum) != 0 ? 1 : 0));
  }

  const Options& options_;
  std::vector<Part> parts_;
  int shape_ = 0;
};

}  // namespace

std::string Claim::digitsIn(std::string_view text) const {
  std::string digits;
  for (int at = range.begin; at < range.end && text[at] != '.'; ++at) {
    if (isDigit(text[at]) && (text[at] != '0' || !digits.empty())) digits += text[at];
  }
  return digits.empty() ? "0" : digits;
}

std::vector<Claim> likeliestTotals(std::string_view text, std::span<const Range> boards, const Options& options) {
  const auto candidatesIn = [&](int begin, int end) {
    std::vector<Claim> found;
    const std::vector<Token> tokens = sampleOf(text, {begin, std::max(begin, end)}, sampleBytes);
    for (const auto line : linesOf(tokens)) Sentence(line, text, options).addCandidates(begin > 0, found);
    return found;
  };
  const int size = static_cast<int>(text.size());
  std::vector<Claim> candidates = candidatesIn(0, boards.empty() ? size : boards.front().begin);
  std::vector<Claim> after = candidatesIn(boards.empty() ? size : boards.back().end, size);
  // A bare number on the first board's own line is a row's label.
  if (!boards.empty() && !candidates.empty() && candidates.back().shape == 0) {
    const int place = candidates.back().range.begin;
    if (text.substr(place, boards.front().begin - place).find_first_of("\r\n") == std::string_view::npos)
      candidates.pop_back();
  }
  if (boards.size() > 1) {
    // What also stands between two boards is a label. The first label may share its line with a prompt.
    const std::vector<Claim> labels = candidatesIn(boards[0].end, boards[1].begin);
    for (const Claim& label : std::span(labels).first(std::min<std::size_t>(labels.size(), 100))) {
      std::erase_if(candidates, [&](const Claim& other) {
        return other.shape == label.shape || (other.lead == label.lead && other.value <= 1);
      });
      std::erase_if(after, [&](const Claim& other) { return other.shape == label.shape; });
    }
  }
  for (const Claim& candidate : after) candidates.push_back(candidate);

  int bestRank = options.goal == Goal::one ? named : options.goal == Goal::all && !boards.empty() ? alone : loneSize;
  for (const Claim& candidate : candidates) bestRank = std::max(bestRank, candidate.rank);
  std::erase_if(candidates, [&](const Claim& candidate) { return candidate.rank < bestRank; });

  std::vector<Claim> claims;
  for (std::size_t at = 0; at < candidates.size() && claims.size() < 2; ++at) {
    const Claim& candidate = candidates[at];
    const bool isStillCounting = at + 1 < candidates.size() && candidates[at + 1].shape == candidate.shape &&
                                 candidates[at + 1].value == candidate.value + 1;
    const bool isNew = claims.empty() || claims.front().digitsIn(text) != candidate.digitsIn(text);
    if (isNew && !isStillCounting) claims.push_back(candidate);
  }
  return claims;
}

}  // namespace nq::reading
