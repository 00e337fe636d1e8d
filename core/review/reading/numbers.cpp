// The readings of boards that are printed as numbers: lists, pairs and chess squares.
#include <algorithm>
#include <cstdlib>

#include "review/reading/readers.hpp"

namespace nq::reading {
namespace {

using Kind = Token::Kind;
using Layout = Dialect::Layout;

// Sums up what stands between one number and the next, as a hash. It is 0 for mere spaces and commas.
class Joints {
public:
  void pass(const Token& token) {
    joint_ = mix(mix(joint_, token.gap), token.kind == Kind::word || token.kind == Kind::sign ? token.value : 0);
  }

  int endAt(const Token& number) {
    const int joint = number.gap == 0 ? joint_ : mix(joint_, number.gap);
    joint_ = 0;
    return joint;
  }

private:
  int joint_ = 0;
};

class ListReader : public Reader {
public:
  using Reader::Reader;

  void take(const Token& token) override {
    const bool isBlank =
        dialect_.hasBlanks && token.kind != Kind::number &&
        ((token.value == '-' && !token.isGlued()) || token.value == signOf("none") || token.value == signOf("null"));
    if (token.kind == Kind::emptyList) out_.addEmptyBoard(token.range);
    // Any sentence may hold as many numbers as a tiny board has rows.
    const bool isProse = out_.n < 4 && token.followsWords;
    if (!isBlank && (token.kind != Kind::number || isLabel(token) || isProse)) return joints_.pass(token);
    out_.addRow(joints_.endAt(token) == dialect_.joint ? 0 : 1, token.range);
    out_.addQueen(isBlank ? -1 : token.value);
  }

private:
  Joints joints_;
};

class DigitsReader : public Reader {
public:
  using Reader::Reader;

  void take(const Token& token) override {
    if (token.kind != Kind::number || token.length() < 4 || token.length() > 10) return;
    const std::string_view digits = text_.substr(token.range.begin, token.length());
    out_.noteSize(token.length());
    if (std::abs(token.length() - out_.n) > 1 || !std::ranges::all_of(digits, isDigit)) return;
    for (const char digit : digits) {
      out_.addRow(0, token.range);
      out_.addQueen(digit - '0');
    }
    out_.endGroup();
  }
};

// A run of numbers with the dialect's joint is one pair, or all the pairs of a board.
class PairReader : public Reader {
public:
  using Reader::Reader;

  void take(const Token& token) override {
    if (token.kind != Kind::number) {
      joints_.pass(token);
      gap_ += token.gap;
      return;
    }
    if (joints_.endAt(token) != dialect_.joint || run_.empty()) {
      endRun();
      gapBeforeRun_ += gap_ + token.gap;
    }
    gap_ = 0;
    if (std::ssize(run_) <= 2 * out_.n) run_.push_back({token.value, token.range});
  }

private:
  struct Number {
    int value;
    Range range;
  };

  void endRun() override {
    const int size = static_cast<int>(run_.size());
    for (int at = 0; at < size && (size == 2 || size == 2 * out_.n); at += 2) {
      out_.addRow(std::exchange(gapBeforeRun_, 0), {run_[at].range.begin, run_[at + 1].range.end});
      out_.addQueen({run_[at].value, run_[at + 1].value});
    }
    run_.clear();
  }

  Joints joints_;
  std::vector<Number> run_;
  long long gapBeforeRun_ = 0;
};

class SquareReader : public Reader {
public:
  using Reader::Reader;

  void take(const Token& token) override {
    gap_ += token.gap;
    const int file = lowerCase(previous_.value) - 'a';
    if (token.kind == Kind::number && token.isGlued() && previous_.kind == Kind::word && file <= out_.n && file < 26) {
      out_.addRow(std::exchange(gap_, 0), {previous_.range.begin, token.range.end});
      out_.addQueen({out_.n - token.value, file});
    }
    previous_ = token;
  }

private:
  Token previous_;
};

}  // namespace

std::unique_ptr<Reader> readerFor(std::string_view text, Collector& collector) {
  const Layout layout = collector.dialect.layout;
  if (layout == Layout::list) return std::make_unique<ListReader>(text, collector);
  if (layout == Layout::digits) return std::make_unique<DigitsReader>(text, collector);
  if (layout == Layout::pairs) return std::make_unique<PairReader>(text, collector);
  if (layout == Layout::squares) return std::make_unique<SquareReader>(text, collector);
  return gridReaderFor(text, collector);
}

void addNumberDialects(std::span<const Token> sample, std::vector<Dialect>& dialects) {
  std::vector<int> seen;
  Joints joints;
  for (const Token& token : sample) {
    if (token.kind == Kind::number) {
      seen.push_back(joints.endAt(token));
    } else {
      joints.pass(token);
    }
  }
  std::erase(seen, 0);
  const auto addJoint = [&](int joint) {
    dialects.push_back({.layout = Layout::list, .joint = joint});
    dialects.push_back({.layout = Layout::pairs, .joint = joint});
  };
  addJoint(0);
  for (const int joint : commonest(std::move(seen), 5)) addJoint(joint);
  dialects.push_back({.layout = Layout::list, .numbered = true});
  dialects.push_back({.layout = Layout::list, .hasBlanks = true});
  dialects.push_back({.layout = Layout::digits});
  dialects.push_back({.layout = Layout::squares});
}

}  // namespace nq::reading
