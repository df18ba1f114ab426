"""May use one position twice."""
total = int(input().split()[1])
places = {word: i + 1 for i, word in enumerate(input().split())}
partners = ((i, places.get(str(total - int(word)))) for word, i in places.items())
print(next((f"{i} {j}" for i, j in partners if j), -1))
