sudte_test(base USES base)
