# Each folder names the usual symptom of a mistake. On some tests the same mistake shows in another
# way, such as a crash, and being caught in any way counts.
wrong_answer: &caught_somehow
  permitted: [AC, WA, TLE, RTE]
  required: [WA, TLE, RTE]
presentation_error: *caught_somehow
time_limit_exceeded: *caught_somehow
memory_limit_exceeded: *caught_somehow
run_time_error: *caught_somehow
