sudte_test(operations USES operations)
