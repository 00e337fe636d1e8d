export const help = `Solve and count the n-queens puzzle.

Usage: n-queens COMMAND BOARD [OPTIONS]

BOARD is a size, a file, or - for standard input. A file may hold grids, lists
of columns, chess squares, FEN or JSON, and gives a result for each board.

Commands:
  count BOARD          Print the number of solutions
  solve BOARD          Print one solution (each row's column, from 1), or "none"
  list BOARD           Print every solution, in lexicographic order
  check BOARD [FILE]   Tell whether the board is solved, or FILE solves it
  review BOARD FILE... Judge a program's output, and point to its bug. Several
                       files give a table
  replay BOARD FILE    Find the first wrong move of a program that prints
                       "place ROW COLUMN" for each queen that it puts down
  merge FILE...        Add up the saved shards of a count

Options:
  --unique             count, list, review: one solution for each symmetry class
  --goal GOAL          review: what the program should print: all the solutions
                       (default), one, or their count
  --form FORM          review, check: read as lists, grids, pairs or squares
  --seed NUMBER        solve: a random solution, the same for the same seed
  --workers NUMBER     count: how many cores to use (default: all)
  --save FILE          count: save progress to FILE, and resume from it
  --save-every SECONDS count: the time between saves (default: 2)
  --shard 3/64         count: only the third of 64 even shares
  --n SIZE             The size of a board whose text does not give it
  --marks MEANING      What * and X mean in a grid: blocked or queens
  --base 0|1           What a text's rows and columns are counted from
  --json               Print a JSON object for each result
  -h, --help           Print this text
  -v, --version        Print the version

Exit status: 0 done, 1 no solution or a wrong answer, 2 bad input, 3 undecided,
4 a worker or the disk failed.

Examples:
  n-queens count 12
  n-queens solve 1000 --seed 7 | n-queens check -
  python3 queens.py | n-queens review 8 -
  n-queens review 8 *.txt --goal one
  echo "b4 d5" | n-queens list - --n 8
  n-queens count 23 --shard 3/64 --save part-3.json
  n-queens merge part-*.json
`;
