// N-Queens by forward checking.
// Run: java forward-checking.java [N]
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

class ForwardChecking {
  static int n;
  static int[] queen; // each row's column
  // The columns that are still possible in each row.
  static List<Set<Integer>> domains;

  // @include givens
  static void print() {
    for (int row = 0; row < n; row++) {
      System.out.print(queen[row]);
      System.out.print(row < n - 1 ? " " : "\n");
    }
  }

  static void strike(int row, int column) {
    for (int r = row + 1; r < n; r++) {
      domains.get(r).remove(column - (r - row)); // @strike
      domains.get(r).remove(column); // @strike
      domains.get(r).remove(column + (r - row)); // @strike
    }
  }

  static List<Set<Integer>> copyOfDomains() {
    List<Set<Integer>> copy = new ArrayList<>();
    for (Set<Integer> domain : domains) {
      copy.add(new TreeSet<>(domain));
    }
    return copy;
  }

  static boolean isWipedOut() {
    return domains.stream().anyMatch(Set::isEmpty);
  }

  static void solve(int row) { // @start
    if (row == n) {
      print(); // @solution
      return;
    }
    for (int column : List.copyOf(domains.get(row))) {
      List<Set<Integer>> saved = copyOfDomains();
      queen[row] = column; // @place
      strike(row, column);
      if (!isWipedOut()) { // @wipe-out
        solve(row + 1);
      }
      queen[row] = -1; // @remove
      domains = saved; // @remove
    }
  }

  public static void main(String[] args) {
    n = args.length > 0 ? Integer.parseInt(args[0]) : 8; // @size
    queen = new int[n];
    Arrays.fill(queen, -1);
    domains = new ArrayList<>();
    for (int r = 0; r < n; r++) {
      domains.add(new TreeSet<>());
      for (int c = 0; c < n; c++) {
        // @if givens
        if (isOpen(r, c)) domains.get(r).add(c);
        // @else
        domains.get(r).add(c);
        // @end
      }
    }
    solve(0);
  }
}
