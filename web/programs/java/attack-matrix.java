// N-Queens by counting the attacks on each square.
// Run: java attack-matrix.java [N]
import java.util.Arrays;

class AttackMatrix {
  static int n;
  static int[] queen; // each row's column
  static int[][] attacks;

  // @include givens
  static void print(int lastColumn) {
    for (int row = 0; row < n - 1; row++) {
      System.out.print(queen[row] + " ");
    }
    System.out.println(lastColumn);
  }

  static void mark(int row, int column, int change) {
    for (int below = row + 1; below < n; below++) {
      int left = column - (below - row);
      int right = column + (below - row);
      attacks[below][column] += change;
      if (left >= 0) attacks[below][left] += change;
      if (right < n) attacks[below][right] += change;
    }
  }

  static void solve(int row) { // @start
    for (int column = 0; column < n; column++) { // @dead-end
      if (attacks[row][column] > 0) continue; // @test
      if (row == n - 1) {
        print(column); // @solution
      } else {
        queen[row] = column; // @place
        mark(row, column, +1); // @place
        solve(row + 1);
        mark(row, column, -1); // @remove
        queen[row] = -1; // @remove
      }
    }
  }

  public static void main(String[] args) {
    n = args.length > 0 ? Integer.parseInt(args[0]) : 8; // @size
    queen = new int[n];
    Arrays.fill(queen, -1);
    attacks = new int[n][n];
    // @if givens
    for (int r = 0; r < n; r++) {
      for (int c = 0; c < n; c++) {
        if (!isOpen(r, c)) attacks[r][c] = 1;
      }
    }
    // @end
    solve(0);
  }
}
