"""Too slow for the second subtask."""
count, total = map(int, input().split())
numbers = [int(word) for word in input().split()]
pairs = ((i, j) for j in range(count) for i in range(j) if numbers[i] + numbers[j] == total)
print(next((f"{i + 1} {j + 1}" for i, j in pairs), -1))
