sudte_test(books USES reports)
target_sources(books_test PRIVATE ../fiscal/fixture.cpp ../fiscal/random_sales.cpp ../reports/scratch.cpp)
