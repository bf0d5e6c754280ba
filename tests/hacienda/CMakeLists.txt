sudte_test(hacienda USES hacienda)
