// N-Queens by keeping a flag for each line.
// Run: java diagonals.java [N]
import java.util.Arrays;

class Diagonals {
  static int n;
  static int[] queen; // each row's column
  static boolean[] columns, falling, rising;

  // @include givens
  static void print() {
    for (int row = 0; row < n; row++) {
      System.out.print(queen[row]);
      System.out.print(row < n - 1 ? " " : "\n");
    }
  }

  // Adding n - 1 keeps the index from going below 0.
  static void setFlags(int row, int column, boolean taken) {
    columns[column] = taken;
    falling[column - row + n - 1] = taken;
    rising[column + row] = taken;
  }

  static boolean isFree(int row, int column) {
    // @if givens
    if (!isOpen(row, column)) return false; // @closed
    // @end
    if (columns[column]) return false; // @column
    if (falling[column - row + n - 1]) return false; // @falling
    if (rising[column + row]) return false; // @rising
    return true; // @safe
  }

  static void solve(int row) { // @start
    if (row == n) {
      print(); // @solution
      return;
    }
    for (int column = 0; column < n; column++) {
      if (isFree(row, column)) {
        queen[row] = column; // @place
        setFlags(row, column, true); // @place
        solve(row + 1);
        setFlags(row, column, false); // @remove
        queen[row] = -1; // @remove
      }
    }
  }

  public static void main(String[] args) {
    n = args.length > 0 ? Integer.parseInt(args[0]) : 8; // @size
    queen = new int[n];
    Arrays.fill(queen, -1);
    columns = new boolean[n];
    falling = new boolean[2 * n - 1];
    rising = new boolean[2 * n - 1];
    solve(0);
  }
}
