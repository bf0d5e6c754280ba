sudte_library(hacienda USES base http lifecycle)
