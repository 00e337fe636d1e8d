  static int[][] fixed = {FIXED};
  static int[][] blocked = {BLOCKED};

  // Not blocked, and no fixed queen attacks it.
  static boolean isOpen(int row, int column) {
    for (int[] s : blocked) {
      if (s[0] == row && s[1] == column) return false;
    }
    for (int[] s : fixed) {
      int down = Math.abs(s[0] - row);
      int across = Math.abs(s[1] - column);
      if (down == 0 && across == 0) continue;
      if (down == 0 || across == 0) return false;
      if (down == across) return false;
    }
    return true;
  }

