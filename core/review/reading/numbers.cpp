// The readings of boards that are printed as numbers: lists, pairs and chess squares.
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
  ListReader(const Dialect& dialect, Collector& collector) : dialect_(dialect), out_(collector), labels_(dialect) {}

  void take(const Token& token) override {
    const bool isBlank =
        dialect_.hasBlanks && token.kind != Kind::number &&
        ((token.value == '-' && !token.isGlued()) || token.value == signOf("none") || token.value == signOf("null"));
    if (token.kind == Kind::emptyList) out_.addEmptyBoard(token.range);
    // Any sentence may hold as many numbers as a tiny board has rows.
    const bool isProse = out_.n() < 4 && token.followsWords;
    if (!isBlank && (token.kind != Kind::number || labels_.isLabel(token) || isProse)) return joints_.pass(token);
    out_.addRow(joints_.endAt(token) == dialect_.joint ? 0 : 1, token.range);
    out_.addQueen({0, isBlank ? -1 : token.value});
  }

  void finish() override {
    out_.endGroup();
    if (dialect_.numbered) dropHeading();
  }

private:
  // A table's heading counts the columns. It has no label, so its first number was taken for one.
  void dropHeading() {
    Boards& boards = out_.boards;
    if (boards.size() == 0 || std::ssize(boards[0]) != out_.n() - 1) return;
    for (const Square queen : boards[0]) {
      if (queen.column != boards[0].front().column + queen.row) return;
    }
    boards.queens.erase(boards.queens.begin(), boards.queens.begin() + out_.n() - 1);
    boards.entries.erase(boards.entries.begin());
    out_.ranges.erase(out_.ranges.begin());
    for (Boards::Entry& entry : boards.entries) entry.end -= out_.n() - 1;
  }

  const Dialect& dialect_;
  Collector& out_;
  LineLabels labels_;
  Joints joints_;
};

class DigitsReader : public Reader {
public:
  DigitsReader(std::string_view text, Collector& collector) : text_(text), out_(collector) {}

  void take(const Token& token) override {
    if (token.kind != Kind::number || token.length() < 4 || token.length() > 10) return;
    const std::string_view digits = text_.substr(token.range.begin, token.length());
    out_.noteSize(token.length());
    if (std::abs(token.length() - out_.n()) > 1 || !std::ranges::all_of(digits, isDigit)) return;
    for (const char digit : digits) {
      out_.addRow(0, token.range);
      out_.addQueen({0, digit - '0'});
    }
    out_.endGroup();
  }

  void finish() override {}

private:
  std::string_view text_;
  Collector& out_;
};

// A run of numbers with the dialect's joint is one pair, or all the pairs of a board.
class PairReader : public Reader {
public:
  PairReader(const Dialect& dialect, Collector& collector) : dialect_(dialect), out_(collector) {}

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
    if (std::ssize(run_) <= 2 * out_.n()) run_.push_back({token.value, token.range});
  }

  void finish() override {
    endRun();
    out_.endGroup();
  }

private:
  struct Number {
    int value;
    Range range;
  };

  void endRun() {
    const int size = static_cast<int>(run_.size());
    for (int at = 0; at < size && (size == 2 || size == 2 * out_.n()); at += 2) {
      out_.addRow(std::exchange(gapBeforeRun_, 0), {run_[at].range.begin, run_[at + 1].range.end});
      out_.addQueen({run_[at].value, run_[at + 1].value});
    }
    run_.clear();
  }

  const Dialect& dialect_;
  Collector& out_;
  Joints joints_;
  std::vector<Number> run_;
  long long gap_ = 0;
  long long gapBeforeRun_ = 0;
};

class SquareReader : public Reader {
public:
  explicit SquareReader(Collector& collector) : out_(collector) {}

  void take(const Token& token) override {
    gap_ += token.gap;
    const int file = lowerCase(previous_.value) - 'a';
    if (token.kind == Kind::number && token.isGlued() && previous_.kind == Kind::word && file <= out_.n() &&
        file < 26) {
      out_.addRow(std::exchange(gap_, 0), {previous_.range.begin, token.range.end});
      out_.addQueen({out_.n() - token.value, file});
    }
    previous_ = token;
  }

  void finish() override { out_.endGroup(); }

private:
  Collector& out_;
  Token previous_;
  long long gap_ = 0;
};

}  // namespace

Form Dialect::form() const {
  if (layout == Layout::list || layout == Layout::digits) return Form::lists;
  if (layout == Layout::pairs) return Form::pairs;
  return layout == Layout::squares ? Form::squares : Form::grids;
}

std::unique_ptr<Reader> readerFor(const Dialect& dialect, std::string_view text, Collector& collector) {
  if (dialect.layout == Layout::list) return std::make_unique<ListReader>(dialect, collector);
  if (dialect.layout == Layout::digits) return std::make_unique<DigitsReader>(text, collector);
  if (dialect.layout == Layout::pairs) return std::make_unique<PairReader>(dialect, collector);
  if (dialect.layout == Layout::squares) return std::make_unique<SquareReader>(collector);
  return gridReaderFor(dialect, text, collector);
}

std::vector<Dialect> numberDialects(std::span<const Token> sample) {
  Tally tally;
  Joints joints;
  for (const Token& token : sample) {
    if (token.kind == Kind::number) {
      tally.add(joints.endAt(token));
    } else {
      joints.pass(token);
    }
  }
  std::vector<int> likely = tally.commonest(6);
  std::erase(likely, 0);
  likely.insert(likely.begin(), 0);

  std::vector<Dialect> dialects;
  for (const int joint : likely) {
    dialects.push_back({.layout = Layout::list, .joint = joint});
    dialects.push_back({.layout = Layout::pairs, .joint = joint});
  }
  dialects.push_back({.layout = Layout::list, .numbered = true});
  dialects.push_back({.layout = Layout::list, .hasBlanks = true});
  dialects.push_back({.layout = Layout::digits});
  dialects.push_back({.layout = Layout::squares});
  return dialects;
}

}  // namespace nq::reading
