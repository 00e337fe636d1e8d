struct Square { int row, column; };
const std::vector<Square> fixed = {FIXED};
const std::vector<Square> blocked = {BLOCKED};

// Not blocked, and no fixed queen attacks it.
bool isOpen(int row, int column) {
  for (Square s : blocked) {
    if (s.row == row && s.column == column) return false;
  }
  for (Square s : fixed) {
    int down = std::abs(s.row - row);
    int across = std::abs(s.column - column);
    if (down == 0 && across == 0) continue;
    if (down == 0 || across == 0) return false;
    if (down == across) return false;
  }
  return true;
}

