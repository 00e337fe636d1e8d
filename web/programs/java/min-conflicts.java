// N-Queens by min-conflicts: finds one solution.
// Run: java min-conflicts.java [N]
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

class MinConflicts {
  static int n;
  static int[] queen; // each row's column
  static Random random = new Random();

  // @include givens
  static void print() {
    for (int row = 0; row < n; row++) {
      System.out.print(queen[row]);
      System.out.print(row < n - 1 ? " " : "\n");
    }
  }

  static int conflicts(int row, int column) {
    int count = 0;
    for (int r = 0; r < n; r++) {
      if (r == row) continue;
      int apart = Math.abs(queen[r] - column);
      if (apart == 0 || apart == Math.abs(r - row)) count++;
    }
    return count;
  }

  static int pairs() {
    int sum = 0;
    for (int r = 0; r < n; r++) {
      sum += conflicts(r, queen[r]);
    }
    return sum / 2;
  }

  static int attackedRow() {
    while (true) {
      int row = random.nextInt(n);
      if (conflicts(row, queen[row]) > 0) return row;
    }
  }

  // @if givens
  static boolean hasOpenSquare(int row) {
    for (int column = 0; column < n; column++) {
      if (isOpen(row, column)) return true;
    }
    return false;
  }

  static int randomOpenColumn(int row) {
    while (true) {
      int column = random.nextInt(n);
      if (isOpen(row, column)) return column;
    }
  }

  // @end
  static int bestColumn(int row) {
    List<Integer> best = new ArrayList<>();
    int fewest = n;
    for (int column = 0; column < n; column++) {
      // @if givens
      if (!isOpen(row, column)) continue;
      // @end
      int count = conflicts(row, column);
      if (count < fewest) {
        fewest = count;
        best.clear();
      }
      if (count == fewest) best.add(column);
    }
    return best.get(random.nextInt(best.size()));
  }

  static boolean solve() { // @start
    // @if givens
    for (int row = 0; row < n; row++) {
      if (!hasOpenSquare(row)) return false;
    }
    // @end
    for (int attempt = 1; attempt <= 100; attempt++) { // @restart
      for (int row = 0; row < n; row++) {
        // @if givens
        queen[row] = randomOpenColumn(row); // @place
        // @else
        queen[row] = random.nextInt(n); // @place
        // @end
      }
      int moves = 0;
      while (pairs() > 0 && moves < 6 * n) {
        int row = attackedRow(); // @pick
        queen[row] = bestColumn(row); // @move
        moves++;
      }
      if (pairs() == 0) {
        print(); // @solution
        return true;
      }
    }
    return false;
  }

  public static void main(String[] args) {
    n = args.length > 0 ? Integer.parseInt(args[0]) : 8; // @size
    queen = new int[n];
    Arrays.fill(queen, -1);
    if (!solve()) {
      System.err.println("Found no solution.");
      System.exit(1);
    }
  }
}
