#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace nq::reading {

// A stretch of the text, in bytes.
struct Range {
  int begin = 0;
  int end = 0;
};

// Spaces, commas, quotes, bars, brackets and line ends are no tokens: they make up the gap before one.
struct Token {
  enum class Kind { number, fraction, word, sign, emptyList };

  // A line end parts two tokens more than any brackets do.
  static constexpr int lineGap = 64;

  Kind kind = Kind::sign;
  int value = 0;  // a number's value, or signOf() a word or a sign
  Range range;
  int line = 0;    // from where the lexer began
  int column = 0;  // in characters, from the line's first bar, or else from its start or the end of its prompt
  int gap = 0;     // 1 for each bracket, and lineGap for each line end outside brackets
  bool spaced = false;
  bool followsWords = false;  // between there and here

  [[nodiscard]] bool isGlued() const { return gap == 0 && !spaced; }
  [[nodiscard]] int length() const { return range.end - range.begin; }
};

constexpr bool isDigit(int character) { return character >= '0' && character <= '9'; }
constexpr int lowerCase(int character) { return character >= 'A' && character <= 'Z' ? character + 32 : character; }

constexpr bool endsLine(std::string_view text, int at) {
  return text[at] == '\n' || (text[at] == '\r' && !text.substr(at + 1).starts_with('\n'));
}

constexpr int firstHash = 1 << 30;
constexpr int mix(int hash, int value) {
  return static_cast<int>((static_cast<unsigned>(hash) * 1'000'003U + static_cast<unsigned>(value)) % firstHash) +
         firstHash;
}

// Stands for a word of several letters, in any case, as a code point stands for one letter.
constexpr int signOf(std::string_view word) {
  int hash = firstHash;
  for (const char letter : word) hash = mix(hash, lowerCase(letter));
  return hash;
}

// The code point at `at`, which moves past it. A byte that is not UTF-8 gives U+FFFD.
int decode(std::string_view text, int& at);

// Drops a terminal's colours, and the lines that a replay reads.
class Lexer {
public:
  Lexer(std::string_view text, Range range) : text_(text.substr(0, range.end)), at_(range.begin) {}

  // False at the end.
  bool next(Token& token);
  [[nodiscard]] int position() const { return at_; }

private:
  [[nodiscard]] int byteAt(int at) const;
  void restartColumns(int column);
  void skipDigits();
  bool skipMove();
  void readNumber(Token& token);
  void readWord(Token& token);

  std::string_view text_;
  int at_;
  int line_ = 0;
  int column_ = 0;
  int depth_ = 0;
  bool hasBar_ = false;
  bool hasWords_ = false;
};

// The whole of a short range, or the two ends of a long one, each of `bytes`.
std::vector<Range> endsOf(Range range, int bytes);

// The tokens of those ends.
std::vector<Token> sampleOf(std::string_view text, Range range, int bytes);

std::vector<std::span<const Token>> linesOf(std::span<const Token> tokens);

// At most `count` different values, the commonest first. Of two that are as common, the smaller comes first.
std::vector<int> commonest(std::vector<int> values, int count);

// The commonest, or 0 if there is none.
int usual(std::vector<int> values);

}  // namespace nq::reading
