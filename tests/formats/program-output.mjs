// What programs print for the two solutions of N = 4, and for the first of them.
const grids = ['.Q..\n...Q\nQ...\n..Q.', '..Q.\nQ...\n...Q\n.Q..'];
const spaced = grids.map((grid) => grid.replace(/./g, '$& '));
const bits = spaced.map((grid) => grid.replaceAll('.', '0').replaceAll('Q', '1'));
const eachLine = (text, rewrite) => text.split('\n').map(rewrite).join('\n');

export const bothSolutions = {
  'Python, with a total and a time':
    '[1, 3, 0, 2]\n[2, 0, 3, 1]\nFound 2 solutions in 0.0012 seconds\n--- 0.5 seconds ---',
  'Python, a set of tuples': '{(1, 3, 0, 2), (2, 0, 3, 1)}',
  'Python, dictionaries': '[{0: 1, 1: 3, 2: 0, 3: 2}, {0: 2, 1: 0, 2: 3, 3: 1}]',
  'Python, named variables': "{'Q1': 2, 'Q2': 4, 'Q3': 1, 'Q4': 3}\n{'Q1': 3, 'Q2': 1, 'Q3': 4, 'Q4': 2}",
  'Python, pairs on each line': '[[0, 1], [1, 3], [2, 0], [3, 2]]\n[[0, 2], [1, 0], [2, 3], [3, 1]]',
  'Python, pairs by column': 'Output: [[(2, 0), (0, 1), (3, 2), (1, 3)], [(1, 0), (3, 1), (0, 2), (2, 3)]]',
  'Python, enumerate': '1 [1, 3, 0, 2]\n2 [2, 0, 3, 1]',
  'Python, enumerate as tuples': '(0, [1, 3, 0, 2])\n(1, [2, 0, 3, 1])',
  'Python, a count and the list': '(2, [[1, 3, 0, 2], [2, 0, 3, 1]])',
  'Python, a prompt': '>>> solve(4)\n[[1, 3, 0, 2], [2, 0, 3, 1]]\n>>> ',
  'Python, a notebook': 'In [3]: solve(4)\nOut[3]: [[1, 3, 0, 2], [2, 0, 3, 1]]',
  'Python, pprint': "[['.Q..',\n  '...Q',\n  'Q...',\n  '..Q.'],\n ['..Q.',\n  'Q...',\n  '...Q',\n  '.Q..']]",
  'Python, logging': 'INFO:root:[1, 3, 0, 2]\nINFO:root:[2, 0, 3, 1]',
  'Python, input': `Enter the number of queens: 4\n${spaced.join('\n\n')}\n\nProcess finished with exit code 0`,
  'Python, input from a pipe': `Enter N: ${spaced.join('\n\n')}`,
  'Python, None for empty squares': eachLine(
    spaced.join('\n'),
    (row) => `[${row.trim().replaceAll('.', 'None').replace('Q', "'Q'").replaceAll(' ', ', ')}]`,
  ),
  'labels that name the method': 'Backtracking solution: [1, 3, 0, 2]\nSolution without conflicts: 2 0 3 1',
  'an arrow after the number': 'Solution   1 -> 1 3 0 2\nSolution   2 -> 2 0 3 1',
  'full-width signs': '第1个解：1，3，0，2\n第2个解：2，0，3，1',
  'the size in a title': 'N-Queens (N=4)\n\n1 3 0 2\n2 0 3 1\nSolutions (n=4): 2',
  'YAML, lists of lists': 'solutions:\n- - 1\n  - 3\n  - 0\n  - 2\n- - 2\n  - 0\n  - 3\n  - 1\n',
  'YAML, documents': '---\n- 2\n- 4\n- 1\n- 3\n---\n- 3\n- 1\n- 4\n- 2',
  'YAML, grids': grids.map((grid) => eachLine(grid, (row, at) => `${at ? ' ' : '-'} - ${row}`)).join('\n'),
  NumPy: '[[1 3 0 2]\n [2 0 3 1]]',
  'NumPy, arrays with a type': '[array([1, 3, 0, 2], dtype=int8), array([2, 0, 3, 1], dtype=int8)]',
  'NumPy, floats': '[1. 3. 0. 2.]\n[2. 0. 3. 1.]',
  'NumPy, savetxt':
    '1.000000e+00 3.000000e+00 0.000000e+00 2.000000e+00\n2.000000e+00 0.000000e+00 3.000000e+00 1.000000e+00',
  pandas: '   0  1  2  3\n0  1  3  0  2\n1  2  0  3  1',
  'pandas, CSV': ',0,1,2,3\n0,1,3,0,2\n1,2,0,3,1',
  'Java, maps': '{0=1, 1=3, 2=0, 3=2}\n{0=2, 1=0, 2=3, 3=1}',
  'Java, a logger':
    '12:00:01.123 [main] INFO com.example.Queens - 1 3 0 2\n12:00:01.124 [main] INFO com.example.Queens - 2 0 3 1',
  'Java, records':
    '[Q[row=0, col=1], Q[row=1, col=3], Q[row=2, col=0], Q[row=3, col=2]]\n[Q[row=0, col=2], Q[row=1, col=0], Q[row=2, col=3], Q[row=3, col=1]]',
  'Java, Gradle': `> Task :run\n${grids.join('\n\n')}\n\nBUILD SUCCESSFUL in 2s\n2 actionable tasks: 2 executed`,
  'C++, under time': `$ time ./a.out 4\n${spaced.join('\n\n')}\n2\n\nreal\t0m0.002s\nuser\t0m0.001s\nsys\t0m0.000s`,
  'C++, braces': '{{1, 3, 0, 2}, {2, 0, 3, 1}}',
  'C++, one line of lists': '[2 4 1 3 ] [3 1 4 2 ] ',
  'C++, commas left over': '1, 3, 0, 2, \n2, 0, 3, 1, ',
  'C, numbered': 'Solution #1: 2 4 1 3\nSolution #2: 3 1 4 2\nTotal solutions = 2',
  'C, numbered without a colon': 'Solution #1 2 4 1 3\nSolution #2 3 1 4 2',
  'C, tabs and labels':
    'Solution 1:\n\n\t1\t2\t3\t4\n\n1\t-\tQ\t-\t-\n\n2\t-\t-\t-\tQ\n\n3\tQ\t-\t-\t-\n\n4\t-\t-\tQ\t-\n\nSolution 2:\n\n\t1\t2\t3\t4\n\n1\t-\t-\tQ\t-\n\n2\tQ\t-\t-\t-\n\n3\t-\t-\t-\tQ\n\n4\t-\tQ\t-\t-',
  'C, stars between boards': `${bits.join('\n**********\n')}\n**********`,
  'C, equals signs around titles': `===== Solution 1 =====\n${grids[0]}\n===== Solution 2 =====\n${grids[1]}`,
  'C, matrices with nothing between': bits.join('\n'),
  'C, digits': '2413\n3142',
  'C, digits after a label': 'Solution 1: 1302\nSolution 2: 2031',
  'C, arrows': '2 -> 4 -> 1 -> 3\n3 -> 1 -> 4 -> 2',
  'C, hyphens': '2-4-1-3\n3-1-4-2',
  'C, pairs': '1,2 2,4 3,1 4,3\n1,3 2,1 3,4 4,2',
  'C, assignments': 'x[1]=2 x[2]=4 x[3]=1 x[4]=3\nx[1]=3 x[2]=1 x[3]=4 x[4]=2',
  sentences: [1, 3, 0, 2, 2, 0, 3, 1]
    .map((column, at) => `Queen ${(at % 4) + 1} is at row ${at % 4}, column ${column}`)
    .join('\n'),
  'sentences with pairs': 'Queens at (0, 1) (1, 3) (2, 0) (3, 2)\nQueens at (0, 2) (1, 0) (2, 3) (3, 1)',
  'rows from 1, columns from 0': [1, 3, 0, 2, 2, 0, 3, 1]
    .map((column, at) => `Row ${(at % 4) + 1}: ${column}`)
    .join('\n'),
  'a trace above the boards': `Placing queen at (0, 0)\nBacktracking from (0, 0)\n${grids.join('\n\n')}`,
  Node: '[ [ 1, 3, 0, 2 ], [ 2, 0, 3, 1 ] ]\nsolve: 1.234ms',
  'Node, typed arrays': 'Int32Array(4) [ 1, 3, 0, 2 ]\nInt32Array(4) [\n  2, 0,\n  3, 1\n]',
  'Node, maps': 'Map(4) { 0 => 1, 1 => 3, 2 => 0, 3 => 2 }\nMap(4) { 0 => 2, 1 => 0, 2 => 3, 3 => 1 }',
  'a browser console': '(4) [1, 3, 0, 2]\n(4) [2, 0, 3, 1]',
  JSON: '{"n": 4, "count": 2, "seconds": 0.01, "solutions": [[1, 3, 0, 2], [2, 0, 3, 1]]}',
  'JSON, indented': JSON.stringify({ result: grids.map((grid) => grid.split('\n')) }, null, 2),
  'JSON, grids in strings': JSON.stringify(grids),
  Haskell: 'ghci> queens 4\n[[2,4,1,3],[3,1,4,2]]\n(0.02 secs, 1,234,567 bytes)',
  'Haskell, wrappers': 'Just [2,4,1,3]\nfromList [3,1,4,2]',
  OCaml: '- : int list list = [[1; 3; 0; 2]; [2; 0; 3; 1]]',
  'OCaml, arrays': '[|1; 3; 0; 2|]\n[|2; 0; 3; 1|]',
  Lisp: "'((2 4 1 3) (3 1 4 2))",
  Prolog:
    '?- queens(4, Qs).\nQs = [2, 4, 1, 3] ;\nQs = [3, 1, 4, 2] ;\nfalse.\n% 1,234 inferences, 0.000 CPU in 0.001 seconds',
  'Prolog, slashes': 'S = [1/2, 2/4, 3/1, 4/3] ;\nS = [1/3, 2/1, 3/4, 4/2].',
  clingo:
    'clingo version 5.6.2\nSolving...\nAnswer: 1\nqueen(1,2) queen(2,4) queen(3,1) queen(4,3)\nAnswer: 2\nqueen(2,1) queen(1,3) queen(3,4) queen(4,2)\nSATISFIABLE\n\nModels       : 2\nTime         : 0.003s (Solving: 0.00s 1st Model: 0.00s Unsat: 0.00s)',
  MiniZinc: 'q = array1d(1..4, [2, 4, 1, 3]);\n----------\nq = [3, 1, 4, 2];\n----------\n==========',
  'R, a list': '[[1]]\n[1] 2 4 1 3\n\n[[2]]\n[1] 3 1 4 2\n',
  'R, a table': '     [,1] [,2] [,3] [,4]\n[1,]    2    4    1    3\n[2,]    3    1    4    2',
  'R, matrices': bits
    .map((grid) => `     [,1] [,2] [,3] [,4]\n${eachLine(grid, (row, at) => `[${at + 1},] ${row}`)}`)
    .join('\n'),
  MATLAB:
    '>> queens(4)\n\nans =\n\n     2     4     1     3\n     3     1     4     2\n\nElapsed time is 0.004 seconds.',
  'MATLAB, mat2str': '[2 4 1 3;3 1 4 2]',
  Julia: '2-element Vector{Vector{Int64}}:\n [2, 4, 1, 3]\n [3, 1, 4, 2]',
  Rust: '[\n    [\n        1,\n        3,\n        0,\n        2,\n    ],\n    [\n        2,\n        0,\n        3,\n        1,\n    ],\n]',
  Go: '2024/01/02 15:04:05 [1 3 0 2]\n2024/01/02 15:04:05 [2 0 3 1]',
  'Go, booleans': eachLine(
    bits.join('\n'),
    (row) => `[${row.trim().replaceAll('0', 'false').replaceAll('1', 'true')}]`,
  ),
  'Go, strings': eachLine(spaced.join('\n'), (row) => `[${row.trim()}]`),
  'the size between signs': '--- N = 4 ---\n1 3 0 2\n## N = 4\n2 0 3 1',
  Maven: '[INFO] 2 4 1 3\n[INFO] \n[INFO] 3 1 4 2\n[INFO]',
  'a short prompt, with input from a pipe': 'N: 2 4 1 3\n3 1 4 2',
  'two positions on a line': '1Q2/3Q/Q3/2Q1 w - - 0 1 2Q1/Q3/3Q/1Q2 w - - 0 1',
  LeetCode: 'Input: n = 4\nOutput: [[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]',
  'Markdown, a table of lists':
    '| # | Row 1 | Row 2 | Row 3 | Row 4 |\n|---|---|---|---|---|\n| 1 | 2 | 4 | 1 | 3 |\n| 2 | 3 | 1 | 4 | 2 |',
  'Markdown, lists in a table': '| Solution | Columns |\n|---|---|\n| 1 | [2, 4, 1, 3] |\n| 2 | [3, 1, 4, 2] |',
  'Markdown, bullets': '## Results\n- `[1, 3, 0, 2]`\n- `[2, 0, 3, 1]`',
  'a spreadsheet with a heading': 'q1;q2;q3;q4\n2;4;1;3\n3;1;4;2',
  'a spreadsheet of two boards': grids
    .map((grid) => eachLine(grid, (row) => [...row].join('\t').replaceAll('.', '')))
    .join('\n\n'),
  'a log of grids': eachLine(spaced.join('\n'), (row) => `2024-01-02 15:04:05,123 - INFO - ${row}`),
  'a log of lists': '[12:00:01] found 2 4 1 3\n[12:00:02] found 3 1 4 2\n[12:00:02] done',
  'a time after each list': '[1, 3, 0, 2] (0.01 s)\n[2, 0, 3, 1] (0.02 s)',
  'True and False': bits.join('\n\n').replaceAll('0', 'False').replaceAll('1', 'True'),
  'numbered queens': spaced.map((grid) => eachLine(grid, (row, at) => row.replace('Q', `Q${at + 1}`))).join('\n\n'),
  'queens by their numbers': bits.map((grid) => eachLine(grid, (row, at) => row.replace('1', at + 1))).join('\n\n'),
  'a Dame': spaced.join('\n\n').replaceAll('Q', 'D'),
  'sentences without rows': [2, 4, 1, 3, 3, 1, 4, 2]
    .map((column, at) => `Queen ${(at % 4) + 1} is in column ${column}`)
    .join('\n'),
  'lists between semicolons': '1 3 0 2; 2 0 3 1',
  'a dash after the number': 'Solution 1 - 1 3 0 2 (0.1 ms)\nSolution 2 - 2 0 3 1 (0.2 ms)',
  'Lisp, dotted pairs': '((1 . 2) (2 . 4) (3 . 1) (4 . 3))\n((1 . 3) (2 . 1) (3 . 4) (4 . 2))',
  'console.table': '│ (index) │ 0 │ 1 │ 2 │ 3 │\n├───┼───┤\n│ 0 │ 1 │ 3 │ 0 │ 2 │\n│ 1 │ 2 │ 0 │ 3 │ 1 │',
  'E for empty squares': spaced.join('\n\n').replaceAll('.', 'E'),
  'two letters without spaces': grids.join('\n\n').replaceAll('.', 'e').replaceAll('Q', 'k'),
  'PHP, print_r': [
    [1, 3, 0, 2],
    [2, 0, 3, 1],
  ]
    .map((columns) => `Array\n(\n${columns.map((column, row) => `    [${row}] => ${column}\n`).join('')})`)
    .join('\n'),
  'Perl, Dumper': '$VAR1 = [\n  1,\n  3,\n  0,\n  2\n];\n$VAR2 = [2, 0, 3, 1];',
  jshell: '$5 ==> int[4] { 1, 3, 0, 2 }\n$6 ==> int[4] { 2, 0, 3, 1 }',
  'rows from 0, columns from 1': 'Q_0=2, Q_1=4, Q_2=1, Q_3=3\nQ_0=3, Q_1=1, Q_2=4, Q_3=2',
  'pairs that end with a full stop': '0-1, 1-3, 2-0, 3-2, .\n0-2, 1-0, 2-3, 3-1, .',
  'a quotation in a mail': eachLine(spaced.join('\n\n'), (row) => `> ${row}`.trim()),
  'a spreadsheet with a blank row between': eachLine(grids.join('\n....\n'), (row) =>
    [...row].join(';').replaceAll('.', ''),
  ),
  'stars for empty squares': spaced.join('\n\n').replaceAll('.', '*'),
};
