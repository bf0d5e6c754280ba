#include "cli/program.hpp"

int main(int argc, char** argv) { return sudte::cli::run(argc, argv); }
