"""Finds each cell's distance to T, then walks from S by the smallest move that gets closer."""
import sys


def solve(rows: "list[str]") -> str:
    width = len(rows) + 1  # One column of walls separates the rows.
    grid = "#" * width + "#".join(rows) + "#" * (width + 1)
    cell, target = grid.find("S"), grid.find("T")
    if cell < 0 or target < 0:
        return "-1"
    moves = (("D", width), ("L", -1), ("R", 1), ("U", -width))

    distance = [-1] * len(grid)
    distance[target] = 0
    queue = [target]
    for here in queue:
        for there in (here + width, here - 1, here + 1, here - width):
            if distance[there] < 0 and grid[there] != "#":
                distance[there] = distance[here] + 1
                queue.append(there)
    if distance[cell] < 0:
        return "-1"

    route = []
    while cell != target:
        for letter, offset in moves:
            if distance[cell + offset] == distance[cell] - 1:
                route.append(letter)
                cell += offset
                break
    return "".join(route)


def main() -> None:
    tokens = iter(sys.stdin.read().split())
    for _ in range(int(next(tokens))):
        size = int(next(tokens))
        print(solve([next(tokens) for _ in range(size)]))


if __name__ == "__main__":
    main()
