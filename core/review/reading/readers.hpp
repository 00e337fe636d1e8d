#pragma once

#include <memory>

#include "review/reading/collector.hpp"

namespace nq::reading {

// One way to read a text: a reader, and the signs that it looks for.
struct Dialect {
  enum class Layout {
    list,        // numbers with one joint between them
    digits,      // `15863724`
    pairs,       // two numbers with one joint between them
    squares,     // `b4`
    cells,       // a sign for every square
    sparseGrid,  // a sign for each queen, whose column is her place in the line
  };
  static constexpr int anyPositiveNumber = -1;
  static constexpr int noQueen = -2;

  Layout layout;
  bool numbered = false;   // the first number of each line is a label
  bool hasBlanks = false;  // a list has `-`, `None` or `null` for an empty row
  int joint = 0;           // what stands between two numbers or cells
  int rowGap = 0;
  int queen = noQueen;
  std::vector<int> empties{};
  int origin = 0;  // the place of a sparse grid's first column
  int pitch = 1;   // and the distance to the next

  [[nodiscard]] Form form() const;
};

// Takes a text's tokens in turn, and hands the rows that it finds to a collector.
class Reader {
public:
  virtual ~Reader() = default;
  virtual void take(const Token& token) = 0;
  virtual void finish() = 0;
};

// The arguments must outlive the reader.
std::unique_ptr<Reader> readerFor(const Dialect& dialect, std::string_view text, Collector& collector);

// The dialects that the sample suggests. Of two that read it equally well, the earlier is the plainer.
std::vector<Dialect> numberDialects(std::span<const Token> sample);
std::vector<Dialect> gridDialects(std::span<const Token> sample, std::string_view text, std::optional<Marks> marks);

bool isKnownQueen(int sign);

// For readerFor().
std::unique_ptr<Reader> gridReaderFor(const Dialect& dialect, std::string_view text, Collector& collector);

// Picks out the label of each line in a numbered dialect.
class LineLabels {
public:
  explicit LineLabels(const Dialect& dialect) : numbered_(dialect.numbered) {}

  bool isLabel(const Token& token) {
    if (!numbered_ || token.kind != Token::Kind::number || token.line == labelledLine_) return false;
    labelledLine_ = token.line;
    return true;
  }

private:
  bool numbered_;
  int labelledLine_ = -1;
};

}  // namespace nq::reading
