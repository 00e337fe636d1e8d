#pragma once

#include <array>
#include <optional>

#include "replay/retrace.hpp"

namespace nq::replay {

// What all the moves of a search say about its slip. One wrong move fits many slips by chance, so a slip is named only
// if it fits every wrong move, and no right move speaks against it.
class Evidence {
public:
  // These take the lesson's steps in order. A queen who is placed is first told to `noteAttack` for each attacker.
  void noteAttack(Square square, Square attacker, int n);
  void notePlacing(const Retrace& search, bool isAttacked);
  void noteTakingBack(const Retrace& search);
  void noteSkip(const Retrace& search, Square square);

  [[nodiscard]] Cause causeOfAttack() const;
  // `isAtEnd` tells that the square was only skipped in that the moves ran out.
  [[nodiscard]] Cause causeOfSkip(int n, bool isAtEnd) const;
  // The queen who was taken back and still blocks the first skipped square, if the moves bear that out.
  [[nodiscard]] std::optional<lessons::Rejection> blocker() const;

private:
  static constexpr std::array attackLines{Line::column, Line::diagonal, Line::antidiagonal};
  static constexpr Mask bitFor(Line line) { return bitOf(static_cast<int>(line)); }

  [[nodiscard]] std::optional<Square> takenBackOn(Line line, Square square, int n) const;
  [[nodiscard]] bool hasOnlyDiagonalAttacks() const;

  // Of the program's own moves.
  Mask rowsUsed_ = 0;
  Mask columnsUsed_ = 0;

  // Of the attacks that its test missed.
  Mask linesMissed_ = 0;
  bool allFromPreviousRow_ = true;
  bool noneFromPreviousRow_ = true;
  bool allFromEdge_ = true;
  Mask attackedRows_ = 0;
  bool hadRoomBelowAttacked_ = false;
  bool builtOnAttacked_ = false;

  // Of the safe squares that it skipped.
  Mask rowsSkipped_ = 0;
  Mask columnsSkipped_ = 0;
  bool fitsBreak_ = true;
  bool fitsSharedRows_ = true;
  bool fitsNoUndo_ = true;

  // For each line of the board, the topmost queen who has been taken back from it.
  std::array<std::optional<Square>, lineCount(lessons::maxSize)> takenBack_{};
  // Those on the lines through the first skipped square, at that time.
  std::array<std::optional<Square>, 4> suspects_{};
  // The kinds of line that the program was seen to use again after taking a queen back.
  Mask linesFreed_ = 0;
};

}  // namespace nq::replay
