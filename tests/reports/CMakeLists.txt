sudte_test(reports USES reports)
