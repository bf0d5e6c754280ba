sudte_library(operations USES engine)
sudte_embed(sudte_operations sudte::operations::sample_files certification/samples.json
            certification/samples_without_nrc.json)
