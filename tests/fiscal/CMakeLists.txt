sudte_test(fiscal USES fiscal simulator)
