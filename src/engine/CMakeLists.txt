sudte_library(engine USES base http signing fiscal lifecycle store hacienda delivery reports)
