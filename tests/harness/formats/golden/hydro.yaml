time: "2000ms"
memory: "256m"
checker_type: testlib
checker: check.cc.cc17
subtasks:
  - id: 1
    score: 0
    type: sum
    cases:
      - input: "1.in"
        output: "1.out"
  - id: 2
    score: 30
    type: min
    cases:
      - input: "2.in"
        output: "2.out"
    if: [1]
  - id: 3
    score: 20
    type: min
    cases:
      - input: "3.in"
        output: "3.out"
  - id: 4
    score: 50
    type: min
    cases:
      - input: "4.in"
        output: "4.out"
    if: [2]
