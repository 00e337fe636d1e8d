// N-Queens by backtracking with bit masks.
// Run: java bitmask.java [N]
import java.util.Arrays;

class Bitmask {
  static int n;
  static int[] queen; // each row's column
  static long full; // a bit for each column
  // @if givens
  static long[] allowed;
  // @end

  // @include givens
  static void print() {
    for (int row = 0; row < n; row++) {
      System.out.print(queen[row]);
      System.out.print(row < n - 1 ? " " : "\n");
    }
  }

  static void solve(int row, long columns, // @start
                    long falling, long rising) {
    if (row == n) {
      print(); // @solution
      return;
    }
    long free = full & ~(columns | falling | rising); // @scan
    // @if givens
    free &= allowed[row]; // @scan
    // @end
    while (free != 0) {
      long bit = free & -free; // the lowest 1 // @lowest
      int column = Long.numberOfTrailingZeros(bit);
      free ^= bit;
      queen[row] = column; // @place
      solve(row + 1, columns | bit, // @place
            ((falling | bit) << 1) & full, // @place
            (rising | bit) >> 1); // @place
      queen[row] = -1; // @remove
    }
  }

  public static void main(String[] args) {
    n = args.length > 0 ? Integer.parseInt(args[0]) : 8; // @size
    queen = new int[n];
    Arrays.fill(queen, -1);
    full = (1L << n) - 1;
    // @if givens
    allowed = new long[n];
    for (int r = 0; r < n; r++) {
      for (int c = 0; c < n; c++) {
        if (isOpen(r, c)) allowed[r] |= 1L << c;
      }
    }
    // @end
    solve(0, 0, 0, 0);
  }
}
