problem_format_version: 2025-09
name: Maze Again
uuid: 5d0c7a52-6f0e-4c0b-9a53-1b6f3e2d8c41
source: 2010 Wuhan University Eming Cup
credits: The maze-judge-kit maintainers
license: permission
rights_owner: The maze-judge-kit maintainers
limits:
  time_limit: 1
  memory: 64
  output: 16
  validation_time: 10
