sudte_library(books USES base fiscal)
