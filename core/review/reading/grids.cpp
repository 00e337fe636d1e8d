// The readings of boards that are drawn.
#include <algorithm>
#include <cstdlib>
#include <numeric>

#include "review/reading/readers.hpp"

namespace nq::reading {
namespace {

using Kind = Token::Kind;
using Layout = Dialect::Layout;

bool isAmong(int sign, std::u32string_view signs) { return signs.find(sign) != std::u32string_view::npos; }
bool isKnownEmpty(int sign) { return isAmong(sign, U"._-·0") || sign == signOf("false"); }
bool mayBeBlocked(int sign) { return isAmong(sign, U"#*Xx×@●"); }

// Whether a word or a number is several cells, as `XQXX` and `0100` are: it has two different characters at most.
bool isPacked(const Token& token, std::string_view text) {
  if (token.length() == 1 || (token.kind != Kind::word && token.kind != Kind::number)) return false;
  int at = token.range.begin;
  const int first = decode(text, at);
  int other = first;
  while (at < token.range.end) {
    const int character = decode(text, at);
    if (other == first) other = character;
    if (character == '.' || (character != first && character != other)) return false;
  }
  return first != '-';
}

// Each cell is a token whose value is its sign.
template <typename Visit>
void forEachCell(Token token, std::string_view text, bool numbersAreWhole, Visit visit) {
  const bool isNumber = token.kind == Kind::number;
  if (isNumber && numbersAreWhole) {
    token.value = token.value > 0 ? Dialect::anyPositiveNumber : '0';
  } else if (isPacked(token, text)) {
    for (int at = token.range.begin, end = token.range.end; at < end;) {
      token.range.begin = at;
      token.value = decode(text, at);
      token.range.end = at;
      visit(token);
      token.gap = 0;
      token.spaced = false;
    }
    return;
  } else if (isNumber || token.kind == Kind::fraction) {
    token.value = isNumber && token.value >= 0 && token.value <= 9 ? '0' + token.value : mix(0, token.value);
  }
  visit(token);
}

int jointBefore(const Token& cell) { return cell.gap > 0 ? cell.gap + 1 : cell.spaced ? 1 : 0; }

// A run of cells with the dialect's joint is one row, or several.
class CellReader : public Reader {
public:
  using Reader::Reader;

  void take(const Token& token) override {
    if (isLabel(token)) {
      endRun();
      gap_ += token.gap;
      return;
    }
    forEachCell(token, text_, dialect_.queen == Dialect::anyPositiveNumber, [&](const Token& cell) { takeCell(cell); });
  }

private:
  void takeCell(const Token& cell) {
    const bool isCell = dialect_.isCell(cell.value);
    // The collector counts rows against the limits, so a long run reaches it in parts.
    const bool isLong = length_ % out_.n == 0 && rows_.size() >= 1000;
    if (!isCell || isLong || jointBefore(cell) != dialect_.joint) endRun();
    if (length_ == 0) gap_ += cell.gap;
    if (!isCell) return;
    if (length_ % out_.n == 0) rows_.push_back(cell.range);
    rows_.back().end = cell.range.end;
    if (cell.value == dialect_.queen) queens_.push_back(length_);
    ++length_;
  }

  void endRun() override {
    if (length_ == 0) return;
    const int n = out_.n;
    if (!queens_.empty()) out_.noteSize(length_);
    // A long run of one sign without spaces is a rule.
    const bool isRule = length_ > n && dialect_.joint == 0 && (queens_.empty() || std::ssize(queens_) == length_);
    if (length_ % n == 0 && !isRule) {
      addRows(n);
    } else if (std::abs(length_ - n) == 1 && length_ >= 3) {
      rows_.front().end = rows_.back().end;
      if (length_ > n) rows_.pop_back();
      addRows(length_);
    }
    length_ = 0;
    rows_.clear();
    queens_.clear();
  }

  void addRows(int width) {
    auto queen = queens_.begin();
    for (int row = 0; row < std::ssize(rows_); ++row) {
      out_.addRow(std::exchange(gap_, 0), rows_[row]);
      for (; queen != queens_.end() && *queen / width == row; ++queen) out_.addQueen(*queen % width);
    }
  }

  int length_ = 0;  // of the run
  std::vector<Range> rows_;
  std::vector<int> queens_;
};

bool isSparseQueen(const Token& token, int queen) {
  return token.value == queen && token.kind != Kind::number && !token.followsWords;
}

class SparseGridReader : public Reader {
public:
  using Reader::Reader;

  void take(const Token& token) override {
    if (!isSparseQueen(token, dialect_.queen)) return;
    if (token.line != lastRow_) out_.addRow(token.line - lastRow_, token.range);
    lastRow_ = token.line;
    out_.addQueen((token.column - dialect_.origin) / dialect_.pitch);
  }

private:
  int lastRow_ = -1;
};

std::vector<Token> cellsOf(std::span<const Token> sample, std::string_view text, bool numbersAreWhole) {
  std::vector<Token> cells;
  for (const Token& token : sample) {
    forEachCell(token, text, numbersAreWhole, [&](const Token& cell) { cells.push_back(cell); });
  }
  return cells;
}

// The signs that share lines with the queens, and are too common there to be labels.
std::vector<int> emptiesBeside(int queen, std::span<const Token> cells) {
  std::vector<int> signs;
  for (const auto line : linesOf(cells)) {
    if (std::ranges::count(line, queen, &Token::value) == 0) continue;
    for (const Token& cell : line) signs.push_back(cell.value);
  }
  std::vector<int> empties;
  for (const int sign : commonest(signs, Dialect::mostEmpties)) {
    const bool isCommon = std::ranges::count(signs, sign) > std::ranges::count(signs, queen);
    if (sign != queen && (empties.empty() || isCommon || mayBeBlocked(sign))) empties.push_back(sign);
  }
  return empties;
}

// Its joint is what usually stands between a queen, or an empty square if there is none, and the cell before.
Dialect cellDialect(int queen, std::span<const int> empties, std::span<const Token> cells) {
  Dialect dialect{.layout = Layout::cells, .queen = queen};
  std::ranges::copy(empties, dialect.empties.begin());
  const int sign = queen == Dialect::noQueen ? empties.front() : queen;
  std::vector<int> joints;
  for (std::size_t at = 1; at < cells.size(); ++at) {
    const bool followsCell = cells[at].gap < Token::lineGap && dialect.isCell(cells[at - 1].value);
    if (cells[at].value == sign && followsCell) joints.push_back(jointBefore(cells[at]));
  }
  dialect.joint = usual(std::move(joints));
  return dialect;
}

Dialect sparseDialect(int queen, std::span<const Token> sample) {
  std::optional<int> origin;
  int pitch = 0;
  for (const Token& token : sample) {
    if (!isSparseQueen(token, queen)) continue;
    pitch = std::gcd(pitch, token.column - origin.value_or(token.column));
    origin = std::min(token.column, origin.value_or(token.column));
  }
  return {.layout = Layout::sparseGrid, .queen = queen, .origin = origin.value_or(0), .pitch = pitch};
}

}  // namespace

bool isKnownQueen(int sign) { return isAmong(sign, U"Qq♛♕👑1") || sign == signOf("true"); }

std::unique_ptr<Reader> gridReaderFor(std::string_view text, Collector& collector) {
  if (collector.dialect.layout == Layout::cells) return std::make_unique<CellReader>(text, collector);
  return std::make_unique<SparseGridReader>(text, collector);
}

void addGridDialects(std::span<const Token> sample, std::string_view text, std::optional<Marks> marks,
                     std::vector<Dialect>& dialects) {
  const std::vector<Token> cells = cellsOf(sample, text, false);
  std::vector<int> signs;
  signs.reserve(cells.size());
  for (const Token& cell : cells) signs.push_back(cell.value);
  signs = commonest(std::move(signs), 6);
  for (const Token& cell : cells) {
    if (isKnownQueen(cell.value) && std::ranges::count(signs, cell.value) == 0) signs.push_back(cell.value);
  }

  for (const int sign : signs) {
    const std::vector<int> empties = emptiesBeside(sign, cells);
    // On a faulty grid the queens may be the commonest sign, and the empty squares may look like a solution.
    // Only beside 0 is 1 surely the queen.
    const bool isBesideQueen =
        !empties.empty() && isKnownQueen(empties.front()) && (empties.front() != '1' || sign == '0');
    const bool isEmpty = isKnownEmpty(sign) || (marks == Marks::blocked && mayBeBlocked(sign));
    if (isEmpty) dialects.push_back(cellDialect(Dialect::noQueen, {&sign, 1}, cells));
    if (!isKnownQueen(sign) && (isBesideQueen || (isEmpty && sign != '0'))) continue;

    if (isKnownQueen(sign) || !empties.empty()) {
      Dialect dialect = cellDialect(sign, empties, cells);
      dialects.push_back(dialect);
      // A row's label can only be taken for a cell where cells are digits.
      dialect.numbered = isDigit(sign) || std::ranges::any_of(empties, isDigit);
      if (dialect.numbered) dialects.push_back(dialect);
    }
    const Dialect sparse = sparseDialect(sign, sample);
    if (sparse.pitch > 0) dialects.push_back(sparse);
  }

  // The queen of row K may be printed as K, among zeros.
  const std::vector<Token> numbers = cellsOf(sample, text, true);
  const std::vector<int> empties = emptiesBeside(Dialect::anyPositiveNumber, numbers);
  const auto count = [&](int sign) { return std::ranges::count(numbers, sign, &Token::value); };
  if (!empties.empty() && count(empties.front()) > count(Dialect::anyPositiveNumber)) {
    dialects.push_back(cellDialect(Dialect::anyPositiveNumber, empties, numbers));
  }
}

}  // namespace nq::reading
