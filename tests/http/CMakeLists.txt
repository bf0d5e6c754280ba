sudte_test(http USES http)
