sudte_test(engine USES engine)
target_sources(engine_test PRIVATE ../fiscal/fixture.cpp)
