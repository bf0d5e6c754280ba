sudte_test(api USES api)
