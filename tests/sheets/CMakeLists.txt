sudte_test(sheets USES sheets)
