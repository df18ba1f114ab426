"""Prints a short list of numbers, as a contestant's own generator would."""
import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(1, 10)
print(count)
print(*(random.randint(1, 100) for _ in range(count)))
