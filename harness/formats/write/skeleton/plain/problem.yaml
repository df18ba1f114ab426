# Change the name, the credits and the limits (seconds and MiB).
problem_format_version: 2025-09
name: Sum
type: scoring # Without subtasks, write pass-fail.
credits: Your name
source: Your contest
limits:
  time_limit: 1
  memory: 256
# If several answers are right, put a checker in output_validator/.
