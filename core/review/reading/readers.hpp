#pragma once

#include <memory>
#include <utility>

#include "review/reading/collector.hpp"

namespace nq::reading {

// Takes a text's tokens in turn, and hands the rows that it finds to a collector.
class Reader {
public:
  Reader(std::string_view text, Collector& collector) : text_(text), out_(collector), dialect_(collector.dialect) {}
  virtual ~Reader() = default;
  virtual void take(const Token& token) = 0;

  void finish() {
    endRun();
    out_.endGroup();
  }

protected:
  // Hands over the tokens that the reader has held back.
  virtual void endRun() {}

  // Picks out the label of each line in a numbered dialect.
  bool isLabel(const Token& token) {
    return dialect_.numbered && token.kind == Token::Kind::number &&
           std::exchange(labelledLine_, token.line) != token.line;
  }

  std::string_view text_;
  Collector& out_;
  const Dialect& dialect_;
  long long gap_ = 0;  // since the last row

private:
  int labelledLine_ = -1;
};

// For the collector's dialect. The arguments must outlive the reader.
std::unique_ptr<Reader> readerFor(std::string_view text, Collector& collector);
std::unique_ptr<Reader> gridReaderFor(std::string_view text, Collector& collector);

// Add the dialects that the sample suggests. Of two that read it equally well, the earlier is the plainer.
void addNumberDialects(std::span<const Token> sample, std::vector<Dialect>& dialects);
void addGridDialects(std::span<const Token> sample, std::string_view text, std::optional<Marks> marks,
                     std::vector<Dialect>& dialects);

bool isKnownQueen(int sign);

}  // namespace nq::reading
