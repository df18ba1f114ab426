problem_format_version: 2025-09
name: Pair
type: scoring
credits: The maze-judge-kit project
source: The manual of maze-judge-kit
limits:
  time_limit: 1
  memory: 256
