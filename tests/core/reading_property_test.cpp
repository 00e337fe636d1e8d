#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <functional>
#include <string>

#include "reference.hpp"
#include "review/reading/reading.hpp"

using namespace nq;
using namespace nq::reading;

namespace {

using Board = std::vector<Square>;

// What a program's printing can show, beside a queen in each row of the board.
enum Shows { offBoard = 1, shortBoards = 2, crowdedRows = 4, emptyBoards = 8 };

struct Style {
  int shows;
  std::function<std::string(const Board&, int n, int base)> print;
};

Style list(const std::string& open, const std::string& between, const std::string& close, int shows) {
  return {shows, [=](const Board& board, int, int base) {
            std::string text;
            for (const Square queen : board)
              text += (text.empty() ? "" : between) + std::to_string(queen.column + base);
            return open + text + close;
          }};
}

Style pairs(const std::string& open, const std::string& between, const std::string& close) {
  return {offBoard | shortBoards, [=](const Board& board, int, int base) {
            std::string text;
            for (const Square queen : board) {
              text.append(open).append(std::to_string(queen.row + base)).append(between);
              text.append(std::to_string(queen.column + base)).append(close);
            }
            return text + '\n';
          }};
}

Style grid(const std::string& queen, const std::string& empty, const std::string& open, const std::string& close,
           int shows = offBoard | shortBoards | crowdedRows | emptyBoards) {
  return {shows, [=](const Board& board, int n, int) {
            std::string text;
            for (int row = 0; row < n; ++row) {
              text += open == "#" ? std::to_string(row + 1) + ' ' : open;
              for (int column = 0; column <= n; ++column) {
                const bool isQueen = std::ranges::count(board, Square{row, column}) > 0;
                if (isQueen || column < n) text += isQueen ? queen : empty;
              }
              text += close;
            }
            return text + '\n';
          }};
}

std::string chessSquares(const Board& board, int n, int) {
  std::string text;
  for (const Square queen : board) text += static_cast<char>('a' + queen.column) + std::to_string(n - queen.row) + ' ';
  return text + '\n';
}

std::vector<Style> styles() {
  return {
      list("", " ", "\n", offBoard | shortBoards),
      list("[", ", ", "]\n", offBoard | shortBoards),
      list("[\n  ", ",\n  ", "\n]\n", offBoard | shortBoards),
      list("", "\n", "\n\n", offBoard | shortBoards),
      list("", "", "\n", offBoard),
      pairs("(", ", ", ") "),
      pairs("", "-", ", "),
      pairs("", " ", "\n"),
      pairs("Queen in row ", ", column ", "\n"),
      pairs("x[", "] = ", "\n"),
      {offBoard | shortBoards, chessSquares},
      grid("Q", ".", "", "\n"),
      grid("Q ", "X ", "", "\n"),
      grid("1", "0", "", "\n"),
      grid("1, ", "0, ", "[", "]\n"),
      grid("1 ", "0 ", "#", "\n"),
      grid("Q\t", "-\t", "#", "\n"),
      grid("True ", "False ", "", "\n"),
      grid("♛ ", "· ", "", "\n"),
      grid("Q", ".", "'", "', "),
      grid("* ", "o ", "", "\n", offBoard | shortBoards),
      grid(" Q |", "   |", "|", "\n+---+\n", offBoard | shortBoards | crowdedRows),
  };
}

Board withFault(Board board, int shows, int n, Random& random) {
  const int fault = shows & (1 << random.below(5));
  const int row = random.below(n);
  if (fault == shortBoards) {
    board.pop_back();
  } else if (fault == emptyBoards) {
    board.clear();
  } else if (fault == crowdedRows) {
    board.push_back({row, (board[row].column + 1) % n});
  } else {
    board[row].column = fault == offBoard ? n : random.below(n);
  }
  return board;
}

std::vector<std::pair<int, int>> sorted(std::span<const Square> board) {
  std::vector<std::pair<int, int>> squares;
  for (const Square queen : board) squares.emplace_back(queen.row, queen.column);
  std::ranges::sort(squares);
  return squares;
}

}  // namespace

TEST_CASE("printed boards read back the same, and faulty ones do or are refused") {
  Random random(19);
  const auto anyOf = [&](std::initializer_list<const char*> texts) {
    return texts.begin()[random.below(texts.size())];
  };
  std::vector<std::vector<Solution>> solutions(9);
  for (int n = 4; n <= 8; ++n) solutions[n] = reference::solutions({n});

  constexpr int rounds = 40;
  int refused = 0;
  for (const Style& style : styles()) {
    for (int round = 0; round < rounds; ++round) {
      const int n = 4 + random.below(5);
      const int base = random.below(2);
      const bool isFaulty = round % 4 != 0;
      // The first board is right, since wrong ones alone may not show what they count from.
      std::vector<Board> boards(1 + random.below(12));
      for (std::size_t at = 0; at < boards.size(); ++at) {
        const Solution& columns = solutions[n][random.below(solutions[n].size())];
        for (int row = 0; row < n; ++row) boards[at].push_back({row, columns[row]});
        if (isFaulty && at > 0 && random.below(2) == 0) boards[at] = withFault(boards[at], style.shows, n, random);
      }

      std::string text = anyOf({"", "Enter the number of queens: ", "N-Queens\n========\n"});
      const std::string label = anyOf({"", "Solution ", "--- Lösung "});
      for (std::size_t at = 0; at < boards.size(); ++at) {
        if (!label.empty()) text += label + std::to_string(at + 1) + ":\n";
        text += style.print(boards[at], n, base);
      }
      const bool hasTotal = random.below(2) == 0;
      if (hasTotal) text += anyOf({"Total solutions: 57\n", "Found 57 solutions in 0.25 s\n"});

      CAPTURE(n, text);
      Reading result;
      read(text, {n}, result).finish();
      if (result.refusal) {
        CHECK(isFaulty);
        ++refused;
        continue;
      }
      std::vector<std::vector<std::pair<int, int>>> printed(boards.size());
      std::vector<std::vector<std::pair<int, int>>> found(result.boards.size());
      for (std::size_t at = 0; at < boards.size(); ++at) printed[at] = sorted(boards[at]);
      for (int at = 0; at < result.boards.size(); ++at) found[at] = sorted(result.boards[at]);
      CHECK(found == printed);
      CHECK(result.total.value_or(Total{"none"}).digits == (hasTotal ? "57" : "none"));
    }
  }
  CHECK(refused < rounds);
}
