"""Even numbers, and then two odd ones that are the only pair."""
import random
import sys

count, seed = int(sys.argv[1]), int(sys.argv[2])
random.seed(seed)
print(count, 10**9 + 2)
print(*(4 * random.randint(1, 10**8) for _ in range(count - 2)), 10**9 - 1, 3)
