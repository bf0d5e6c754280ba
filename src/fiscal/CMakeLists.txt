pkg_check_modules(libpsl REQUIRED IMPORTED_TARGET libpsl)
sudte_library(fiscal USES base LINKS csv PkgConfig::libpsl)

file(GLOB catalogs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/catalogs/*.tsv)
sudte_embed(sudte_fiscal sudte::fiscal::catalog_files ${catalogs})

# On its own, so that tests/next_version can link a longer list in its place.
set_source_files_properties(types/versions.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
