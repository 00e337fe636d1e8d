#pragma once

#include <algorithm>

#include "review/reading/readers.hpp"

namespace nq::reading {

// Of each end of the text. It grows with N, so as to hold a few rows of a large grid.
constexpr int sampleBytes(int n) { return 16'000 + 8 * std::min(n, 10'000); }

struct Choice {
  std::optional<Dialect> dialect;  // absent if no reading finds a board
  std::vector<Form> otherForms;
  // Its `line` is still the place in the text, in bytes.
  std::optional<Refusal> refusal;
};

// Reads the sample in every dialect, and picks the one whose boards look most like an answer.
Work choose(std::span<const Token> sample, std::string_view text, Options options, Choice& choice);

}  // namespace nq::reading
