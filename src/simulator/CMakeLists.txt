sudte_library(simulator USES http signing base)
