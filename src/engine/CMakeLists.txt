sudte_library(engine USES base http signing fiscal lifecycle books store hacienda delivery reports sheets)
sudte_embed(sudte_engine sudte::engine::sample_files certification/samples.json certification/samples_without_nrc.json)
