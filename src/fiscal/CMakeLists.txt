sudte_library(fiscal USES base LINKS csv)

file(GLOB catalogs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/catalogs/*.tsv)
sudte_embed(sudte_fiscal sudte::fiscal::catalog_files ${catalogs})
