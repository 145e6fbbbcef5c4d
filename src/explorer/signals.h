// Signals as input: each handler only writes the signal's number to a pipe that the loop polls.
#pragma once

// Returns the pipe's reading end, or -1.
int signals_catch(void);
// The next signal that arrived, or 0.
int signals_take(int pipe_end);
// Lets the signal do what it would have done (stop or end the process), then catches it again.
void signals_obey(int number);
