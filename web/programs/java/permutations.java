// N-Queens by trying every permutation.
// Run: java permutations.java [N]
import java.util.Arrays;

class Permutations {
  static int n;
  // Row r of the matrix has its 1 in column queen[r].
  static int[] queen;

  // @include givens
  static void print() {
    for (int row = 0; row < n; row++) {
      System.out.print(queen[row]);
      System.out.print(row < n - 1 ? " " : "\n");
    }
  }

  static void swap(int a, int b) {
    int kept = queen[a];
    queen[a] = queen[b];
    queen[b] = kept;
  }

  static boolean isSolution() {
    for (int below = 0; below < n; below++) {
      // @if givens
      if (!isOpen(below, queen[below])) return false; // @closed
      // @end
      for (int above = 0; above < below; above++) {
        int apart = Math.abs(queen[above] - queen[below]);
        if (apart == below - above) return false; // @diagonal
      }
    }
    return true; // @safe
  }

  static void solve(int row) { // @start
    if (row == n - 1) {
      if (isSolution()) {
        print(); // @solution
      }
      return;
    }
    for (int other = row; other < n; other++) {
      swap(row, other); // @swap
      solve(row + 1);
      swap(row, other); // @swap-back
    }
  }

  public static void main(String[] args) {
    n = args.length > 0 ? Integer.parseInt(args[0]) : 8; // @size
    queen = new int[n];
    Arrays.setAll(queen, row -> row);
    solve(0);
  }
}
