"""Prints a list of numbers to add up, from the seed in its argument."""

import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(1, 1000)
print(count)
print(*(random.randint(1, 10**9) for _ in range(count)))
