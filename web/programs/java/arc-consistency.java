// N-Queens by maintaining arc consistency.
// Run: java arc-consistency.java [N]
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;

class ArcConsistency {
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

  // Whether the square leaves row other an option.
  static boolean isSupported(int target, int column,
                             int other) {
    for (int c : domains.get(other)) {
      int apart = Math.abs(c - column);
      if (apart != 0 && apart != Math.abs(other - target)) {
        return true;
      }
    }
    return false;
  }

  // AC-3 on the rows from first down.
  // It is false if a domain becomes empty.
  static boolean propagate(int first) {
    Queue<List<Integer>> queue = new ArrayDeque<>();
    for (int a = first; a < n; a++) {
      for (int b = first; b < n; b++) {
        if (a != b) queue.add(List.of(a, b)); // @queue
      }
    }
    while (!queue.isEmpty()) {
      List<Integer> next = queue.remove();
      int target = next.get(0), other = next.get(1);
      Set<Integer> kept = new TreeSet<>();
      for (int c : domains.get(target)) {
        if (isSupported(target, c, other)) kept.add(c);
      }
      if (kept.equals(domains.get(target))) continue; // @keep
      domains.set(target, kept); // @revise
      if (kept.isEmpty()) return false; // @arc-wipe-out
      for (int third = first; third < n; third++) {
        if (third == target || third == other) continue;
        List<Integer> arc = List.of(third, target);
        if (!queue.contains(arc)) queue.add(arc);
      }
    }
    return true;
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
      if (propagate(row + 1)) solve(row + 1);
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
    if (propagate(0)) solve(0);
  }
}
