sudte_test(signing USES signing)
