// N-Queens by backtracking.
// Run: java backtracking.java [N]
import java.util.Arrays;

class Backtracking {
  static int n;
  static int[] queen; // each row's column

  // @include givens
  static void print() {
    for (int row = 0; row < n; row++) {
      System.out.print(queen[row]);
      System.out.print(row < n - 1 ? " " : "\n");
    }
  }

  static boolean isSafe(int row, int column) {
    // @if givens
    if (!isOpen(row, column)) return false; // @closed
    // @end
    for (int above = 0; above < row; above++) {
      int apart = Math.abs(queen[above] - column);
      if (apart == 0) return false; // @column
      if (apart == row - above) return false; // @diagonal
    }
    return true; // @safe
  }

  static void solve(int row) { // @start
    if (row == n) {
      print(); // @solution
      return;
    }
    for (int column = 0; column < n; column++) {
      if (isSafe(row, column)) {
        queen[row] = column; // @place
        solve(row + 1);
        queen[row] = -1; // @remove
      }
    }
  }

  public static void main(String[] args) {
    n = args.length > 0 ? Integer.parseInt(args[0]) : 8; // @size
    queen = new int[n];
    Arrays.fill(queen, -1);
    solve(0);
  }
}
