#pragma once

namespace sudte::cli {

// Gives the exit status: 0, 1 if the command failed, or 2 if it was not understood.
int run(int argc, char** argv);

}  // namespace sudte::cli
