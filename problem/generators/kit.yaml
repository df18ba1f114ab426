# What only maze-judge-kit reads; docs/packages.md explains each key.
short_name: mazeagain
extras: maze
native_limits: true
solution: maze-solver

generator:
  program: maze-generator
  seed_option: --seed
  seed_bits: 64
  unseeded_with: [--exhaustive]
  round_args: [--seed, "{seed}"]
validator:
  program: maze-validator
  sources: standalone/validator
  judge_data_args: [--judge-data]
  in_rounds: false
references: [maze-brute, maze-solver]
statistics_option: --stats
checker:
  program: maze-checker
  sources: standalone/checker
jury_name: validator, solver, brute and checker
