sudte_test(engine USES engine)
