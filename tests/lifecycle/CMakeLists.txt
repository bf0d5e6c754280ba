sudte_test(lifecycle USES lifecycle)
