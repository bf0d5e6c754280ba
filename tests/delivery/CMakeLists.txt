sudte_test(delivery USES delivery)
