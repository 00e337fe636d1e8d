// N-Queens by searching half and reflecting.
// Run: java mirror.java [N]
import java.util.Arrays;

class Mirror {
  static int n;
  static int[] queen; // each row's column
  static boolean[] columns, falling, rising;
  static boolean mirrored; // print reflections too

  // @include givens
  static void print(boolean reflected) {
    for (int row = 0; row < n; row++) {
      int c = reflected ? n - 1 - queen[row] : queen[row];
      System.out.print(c + (row < n - 1 ? " " : "\n"));
    }
  }

  // @if givens
  static boolean isSymmetric() {
    for (int r = 0; r < n; r++) {
      for (int c = 0; c < n; c++) {
        if (isOpen(r, c) != isOpen(r, n - 1 - c)) {
          return false;
        }
      }
    }
    return true;
  }

  // @end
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

  static void solve(int row, int first, int last) {
    if (row == n) {
      print(false); // @solution
      if (mirrored) print(true);
      return;
    }
    for (int column = first; column <= last; column++) {
      if (isFree(row, column)) {
        queen[row] = column; // @place
        setFlags(row, column, true); // @place
        solve(row + 1, 0, n - 1);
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
    // @if givens
    int half = isSymmetric() ? n / 2 : 0; // @start
    // @else
    int half = n / 2; // @start
    // @end
    if (half > 0) {
      mirrored = true;
      solve(0, 0, half - 1); // @half
    }
    if (2 * half < n) { // the columns in between
      mirrored = false;
      solve(0, half, n - 1 - half); // @rest
    }
  }
}
