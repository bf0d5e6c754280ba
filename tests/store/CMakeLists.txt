file(GLOB postgres_folders /usr/lib/postgresql/*/bin)
find_path(POSTGRES_PROGRAMS initdb HINTS ${postgres_folders})

find_package(SQLite3 REQUIRED)
sudte_test(store USES store http LINKS SQLite::SQLite3)
target_compile_definitions(store_test PRIVATE SUDTE_POSTGRES_PROGRAMS="${POSTGRES_PROGRAMS}")
