#include "replay/moves.hpp"

#include <algorithm>

namespace nq::replay {
namespace {

constexpr std::string_view keyword = "place";
// Anything larger is just as far off the board.
constexpr int largestNumber = 99'999'999;

constexpr char lowerCase(char sign) { return sign >= 'A' && sign <= 'Z' ? static_cast<char>(sign - 'A' + 'a') : sign; }
constexpr bool isLetter(char sign) { return lowerCase(sign) >= 'a' && lowerCase(sign) <= 'z'; }
constexpr bool isDigit(char sign) { return sign >= '0' && sign <= '9'; }

// Drops what is neither a word nor a number. True if that ended with a minus sign.
bool skipSigns(std::string_view& text) {
  bool minus = false;
  for (; !text.empty() && !isLetter(text.front()) && !isDigit(text.front()); text.remove_prefix(1))
    minus = text.front() == '-';
  return minus;
}

std::optional<int> takeNumber(std::string_view& text) {
  const bool isNegative = skipSigns(text);
  if (text.empty() || !isDigit(text.front())) return std::nullopt;
  int number = 0;
  for (; !text.empty() && isDigit(text.front()); text.remove_prefix(1))
    number = std::min(largestNumber, 10 * number + (text.front() - '0'));
  return isNegative ? -number : number;
}

}  // namespace

std::optional<PrintedMove> moveOn(std::string_view text, int line) {
  // A prompt may use the word too, so the last one counts.
  const auto word = std::ranges::find_end(text, keyword, {}, lowerCase);
  if (word.empty()) return std::nullopt;
  // "Cannot place 2 3" is no move.
  const std::string_view before(text.begin(), word.begin());
  const std::size_t previous = before.find_last_not_of(' ');
  if (previous != std::string_view::npos && isLetter(before[previous])) return std::nullopt;

  std::string_view rest(word.end(), text.end());
  const std::optional<int> first = takeNumber(rest);
  const std::optional<int> second = takeNumber(rest);
  skipSigns(rest);
  if (!first || !second || !rest.empty()) return std::nullopt;
  return PrintedMove{line, *first, *second};
}

}  // namespace nq::replay
