fixed = [FIXED]
blocked = [BLOCKED]


def is_open(row, column):
    """Not blocked, and no fixed queen attacks it."""
    for r, c in fixed:
        down, across = abs(r - row), abs(c - column)
        if down == 0 and across == 0:
            continue
        if down == 0 or across == 0 or down == across:
            return False
    return (row, column) not in blocked


