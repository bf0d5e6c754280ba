sudte_library(lifecycle USES base fiscal)
