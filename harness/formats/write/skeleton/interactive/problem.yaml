# Change the name, the credits and the limits (seconds and MiB).
problem_format_version: 2025-09
name: Guess
type: interactive
credits: Your name
source: Your contest
limits:
  time_limit: 1
  memory: 256
# Each bound stands here alone. The description has it as {{name}}, and TeX as \constant{name}.
constants:
  max_n: 1000000
  max_guesses: 20
