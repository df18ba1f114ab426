# DMOJ keeps limits on the site: set 2 s, 256 MiB and 100 points there.
checker:
  name: bridged
  args:
    files: checker.cpp
    lang: CPP17
    type: coci
    args_format_string: "{input_file} {output_file} {answer_file}"
    feedback: true
test_cases:
  - points: 30
    batched:
      - in: "1.in"
        out: "1.out"
      - in: "2.in"
        out: "2.out"
  - points: 20
    batched:
      - in: "3.in"
        out: "3.out"
  - points: 50
    dependencies: [1]
    batched:
      - in: "4.in"
        out: "4.out"
  - points: 0
    batched:
      - in: "1.in"
        out: "1.out"
