#include "review/reading/symptoms.hpp"

#include <algorithm>

#include "review/reading/tokens.hpp"

namespace nq::reading {
namespace {

using Crash = Refusal::Crash;
using Phrases = std::initializer_list<std::string_view>;

// Enough for the thousand lines that Java prints after an endless recursion.
constexpr int searchedBytes = 100'000;

// A phrase that begins with ^ must begin a line, after any indentation.
std::optional<int> placeOf(Phrases phrases, std::string_view text) {
  for (const Range range : endsOf({0, static_cast<int>(text.size())}, searchedBytes)) {
    const std::string_view part = text.substr(range.begin, range.end - range.begin);
    for (std::string_view phrase : phrases) {
      const bool beginsLine = phrase.front() == '^';
      if (beginsLine) phrase.remove_prefix(1);
      for (auto at = part.find(phrase); at != std::string_view::npos; at = part.find(phrase, at + 1)) {
        const auto before = part.substr(0, at).find_last_not_of(" \t");
        if (!beginsLine || before == std::string_view::npos || endsLine(part, static_cast<int>(before)))
          return range.begin + at;
      }
    }
  }
  return std::nullopt;
}

Crash crashIn(std::string_view text) {
  if (placeOf({"RecursionError", "StackOverflow", "call stack size", "stack-overflow"}, text)) {
    return Crash::endlessRecursion;
  }
  if (placeOf(
          {"IndexError", "OutOfBounds", "out_of_range", "buffer-overflow", "stack smashing", "properties of undefined"},
          text)) {
    return Crash::indexOutOfRange;
  }
  return placeOf({"Segmentation fault", "SIGSEGV"}, text) ? Crash::badMemoryAccess : Crash::other;
}

}  // namespace

std::optional<Refusal> symptomIn(std::string_view text) {
  // The import reads FEN. Here its numbers would pass for pairs.
  const std::string_view fen = text.substr(0, text.substr(0, searchedBytes).find_first_not_of("0123456789Qq/"));
  if (std::ranges::count(fen, '/') >= 3) return Refusal{.kind = Refusal::Kind::unknownForm, .line = 0};

  // A crash's report quotes source code, so it comes first.
  const auto crash =
      placeOf({"Traceback (most", "Exception in thread", "terminate called", "Segmentation fault", "SIGSEGV",
               "core dumped", "stack smashing", "AddressSanitizer", "^IndexError", "^RecursionError", "^TypeError",
               "^RangeError", "^ReferenceError", "^SyntaxError", "^Uncaught ", "^java.lang."},
              text);
  if (crash) return Refusal{.kind = Refusal::Kind::crash, .line = *crash, .crash = crashIn(text)};

  const auto code =
      placeOf({"^def ", " in range(", "^import java", "^public", "^private ", "System.out.print", "std::", "^#include",
               "printf(", "^function ", "= function", "console.log(", ") => {", "^for (", "^for(", "^if (", "^if("},
              text);
  if (code) return Refusal{.kind = Refusal::Kind::sourceCode, .line = *code};

  const auto standIn =
      placeOf({"[Array]", "[Object]", "[object ", " more item", "[I@", "[C@", "[Z@", "[Ljava.", " at 0x"}, text);
  if (standIn) return Refusal{.kind = Refusal::Kind::standIn, .line = *standIn};
  return std::nullopt;
}

}  // namespace nq::reading
