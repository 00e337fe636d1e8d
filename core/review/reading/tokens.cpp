#include "review/reading/tokens.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace nq::reading {
namespace {

constexpr int replacement = 0xFFFD;
constexpr int escape = 0x1B;
constexpr int hugeNumber = 100'000'000;
constexpr int widestGap = 1000 * Token::lineGap;

bool isLetter(int character) {
  if (character < 0x80) return lowerCase(character) >= 'a' && lowerCase(character) <= 'z';
  const bool isSymbol = character < 0xC0 || character == U'×' || (character >= 0x2000 && character < 0x3040) ||
                        (character >= 0xFE00 && character <= 0xFF20) || character >= 0x1F000;
  return !isSymbol;
}

bool isBar(int character) { return character == '|' || character == U'│' || character == U'┃' || character == U'║'; }

bool isSpacing(int character) {
  if (isBar(character)) return true;
  if (character < 0x80) {
    return character <= ' ' || character == ',' || character == ';' || character == '"' || character == '\'';
  }
  return std::u32string_view(U"，、\u00A0\u3000\uFEFF").find(character) != std::u32string_view::npos;
}

int closerOf(int character) { return character == '(' ? ')' : character == '[' ? ']' : character == '{' ? '}' : 0; }
bool isCloser(int character) { return character == ')' || character == ']' || character == '}'; }

}  // namespace

int decode(std::string_view text, int& at) {
  const auto first = static_cast<unsigned char>(text[at++]);
  if (first < 0x80) return first;
  const int following = std::countl_one(first) - 1;
  if (following < 1 || following > 3 || at + following > std::ssize(text)) return replacement;
  int character = first & (0x3F >> following);
  for (const char byte : text.substr(at, following)) {
    if ((byte & 0xC0) != 0x80) return replacement;
    character = character << 6 | (byte & 0x3F);
  }
  at += following;
  return character;
}

int Lexer::byteAt(int at) const {
  return at >= 0 && at < std::ssize(text_) ? static_cast<unsigned char>(text_[at]) : 0;
}

void Lexer::restartColumns(int column) {
  column_ = column;
  hasWords_ = false;
}

void Lexer::skipDigits() {
  while (isDigit(byteAt(at_))) ++at_;
}

// Passes over the two numbers that follow the word `place`.
bool Lexer::skipMove() {
  const int start = at_;
  for (int number = 0; number < 2; ++number) {
    while (byteAt(at_) == ' ' || byteAt(at_) == '\t' || byteAt(at_) == ',' || byteAt(at_) == '-') ++at_;
    if (!isDigit(byteAt(at_))) {
      at_ = start;
      return false;
    }
    skipDigits();
  }
  return true;
}

void Lexer::readNumber(Token& token) {
  const bool isNegative = byteAt(token.range.begin) == '-';
  token.kind = Token::Kind::number;
  token.value = 0;
  for (at_ = token.range.begin + (isNegative ? 1 : 0); isDigit(byteAt(at_)); ++at_) {
    token.value = std::min(token.value * 10 + byteAt(at_) - '0', hugeNumber);
  }
  if (isNegative) token.value = -token.value;

  // `1.0` and NumPy's `1.` are whole numbers, but the dots of `..1.` are squares.
  const int afterDot = byteAt(at_ + 1);
  const bool hasDot = byteAt(at_) == '.' && byteAt(token.range.begin - 1) != '.';
  if (hasDot && (isDigit(afterDot) || afterDot == ' ' || afterDot == ',' || afterDot == ']')) {
    ++at_;
    while (byteAt(at_) == '0') ++at_;
    if (isDigit(byteAt(at_))) token.kind = Token::Kind::fraction;
    skipDigits();
  }
  column_ += at_ - token.range.begin - 1;
}

void Lexer::readWord(Token& token) {
  token.kind = Token::Kind::word;
  const int second = at_;
  for (int next = at_; next < std::ssize(text_) && isLetter(decode(text_, next)); at_ = next) ++column_;
  if (at_ == second) return;
  token.value = signOf(text_.substr(token.range.begin, at_ - token.range.begin));
  hasWords_ = true;
}

bool Lexer::next(Token& token) {
  token.gap = 0;
  token.spaced = at_ == 0;
  while (at_ < std::ssize(text_)) {
    const int begin = at_;
    const int character = decode(text_, at_);
    if (character == escape && byteAt(at_) == '[') {
      ++at_;
      while (isDigit(byteAt(at_)) || byteAt(at_) == ';' || byteAt(at_) == '?') ++at_;
      if (isLetter(byteAt(at_) & 0x7F)) ++at_;
      continue;
    }
    token.column = column_++;
    if (isSpacing(character)) {
      token.spaced = true;
      if (isBar(character) && !std::exchange(hasBar_, true)) restartColumns(1);
      if (!endsLine(text_, begin)) continue;
      ++line_;
      hasBar_ = false;
      restartColumns(0);
      // Between square or curly brackets, a line end only wraps a long value.
      if (depth_ == 0) token.gap = std::min(token.gap + Token::lineGap, widestGap);
      continue;
    }
    const int closer = closerOf(character);
    const bool isEmptyList = closer != 0 && byteAt(at_) == closer && !isLetter(byteAt(begin - 1));
    if (!isEmptyList && (closer != 0 || isCloser(character))) {
      if (character == '[' || character == '{') ++depth_;
      if ((character == ']' || character == '}') && depth_ > 0) --depth_;
      token.gap = std::min(token.gap + 1, widestGap);
      continue;
    }

    token.kind = Token::Kind::sign;
    token.value = character;
    token.range.begin = begin;
    token.line = line_;
    token.followsWords = hasWords_;
    if (hasWords_ && (character == ':' || character == '?')) restartColumns(byteAt(at_) == ' ' ? -1 : 0);
    if (isEmptyList) {
      token.kind = Token::Kind::emptyList;
      ++at_;
      ++column_;
    } else if (isDigit(character) || (character == '-' && !token.isGlued() && isDigit(byteAt(at_)))) {
      readNumber(token);
    } else if (isLetter(character)) {
      readWord(token);
      if (token.value == signOf("place") && skipMove()) continue;
    }
    token.range.end = at_;
    return true;
  }
  return false;
}

std::vector<Range> endsOf(Range range, int bytes) {
  if (range.end - range.begin <= 2 * bytes) return {range};
  return {{range.begin, range.begin + bytes}, {range.end - bytes, range.end}};
}

std::vector<Token> sampleOf(std::string_view text, Range range, int bytes) {
  std::vector<Token> tokens;
  for (const Range end : endsOf(range, bytes)) {
    const int firstLine = tokens.empty() ? 0 : tokens.back().line + 1000;
    Lexer lexer(text, end);
    for (Token token; lexer.next(token);) {
      token.line += firstLine;
      if (!tokens.empty() && tokens.back().line < firstLine) token.gap = widestGap;
      tokens.push_back(token);
    }
  }
  return tokens;
}

std::vector<std::span<const Token>> linesOf(std::span<const Token> tokens) {
  std::vector<std::span<const Token>> lines;
  for (auto begin = tokens.begin(), end = begin; begin != tokens.end(); begin = end) {
    while (end != tokens.end() && end->line == begin->line) ++end;
    lines.emplace_back(begin, end);
  }
  return lines;
}

int usual(std::vector<int> values) {
  std::sort(values.begin(), values.end());
  int best = 0;
  int longest = 0;
  for (int at = 0; at < std::ssize(values); ++at) {
    // The run of equal values that ends here is longer than any before.
    if (values[at - longest] != values[at]) continue;
    best = values[at];
    ++longest;
  }
  return best;
}

std::vector<int> commonest(std::vector<int> values, int count) {
  std::vector<int> found;
  while (std::ssize(found) < count && !values.empty()) {
    found.push_back(usual(values));
    std::erase(values, found.back());
  }
  return found;
}

}  // namespace nq::reading
