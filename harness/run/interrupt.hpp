// Turns Ctrl-C into an exception, so that destructors stop processes and remove temporary files.
#pragma once

namespace maze::harness {

/// Not a std::exception, so that no handler of errors swallows it.
struct Interrupted {};

/// Catches SIGINT, SIGTERM and SIGHUP from now on, and turns SIGPIPE into a failed write.
void catch_interrupts();

bool interrupted();

/// Readable from the first interrupt on, for use in poll(); -1 before catch_interrupts().
int interrupt_descriptor();

/// If a signal was caught, dies of it, so that a calling shell stops as well.
void resume_interrupt();

}  // namespace maze::harness
