"""Prints the sum of the list. Python's numbers do not overflow."""

input()
print(sum(map(int, input().split())))
