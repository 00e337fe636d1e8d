#pragma once

#include "review/reading/reading.hpp"

namespace nq::reading {

// Refuses a text that is not a program's whole answer: a crash's report, source code, a stand-in, or FEN.
// The refusal's `line` is still the place in the text, in bytes.
std::optional<Refusal> symptomIn(std::string_view text);

}  // namespace nq::reading
