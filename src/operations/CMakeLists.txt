sudte_library(operations USES engine)
