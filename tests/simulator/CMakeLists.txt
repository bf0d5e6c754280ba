sudte_test(simulator USES simulator)
