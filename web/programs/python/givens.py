fixed = [FIXED]
blocked = [BLOCKED]


def is_open(row, column):
    """Not blocked, and no fixed queen attacks it."""
    for r, c in fixed:
        down, across = abs(r - row), abs(c - column)
        if down + across > 0:
            if down == 0 or across in (0, down):
                return False
    return (row, column) not in blocked


