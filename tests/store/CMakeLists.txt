file(GLOB postgres_folders /usr/lib/postgresql/*/bin)
find_path(POSTGRES_PROGRAMS initdb HINTS ${postgres_folders})

sudte_test(store USES store http)
target_compile_definitions(store_test PRIVATE SUDTE_POSTGRES_PROGRAMS="${POSTGRES_PROGRAMS}")
