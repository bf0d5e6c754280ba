sudte_library(engine USES base http signing fiscal lifecycle books store hacienda delivery reports)
