const fixed = [FIXED];
const blocked = [BLOCKED];

// Not blocked, and no fixed queen attacks it.
function isOpen(row, column) {
  for (const [r, c] of blocked) {
    if (r === row && c === column) return false;
  }
  for (const [r, c] of fixed) {
    const down = Math.abs(r - row);
    const across = Math.abs(c - column);
    if (down === 0 && across === 0) continue;
    if (down === 0 || across === 0) return false;
    if (down === across) return false;
  }
  return true;
}

