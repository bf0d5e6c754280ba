find_package(prometheus-cpp REQUIRED)
sudte_library(api USES engine LINKS prometheus-cpp::core)

set(console ${PROJECT_SOURCE_DIR}/console)
file(GLOB_RECURSE console_files CONFIGURE_DEPENDS ${console}/*.html ${console}/*.css ${console}/*.js ${console}/*.svg)
sudte_embed(sudte_api sudte::api::console_files UNDER ${console} ${console_files})

file(GLOB openapi_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/openapi/*.json)
sudte_embed(sudte_api sudte::api::openapi_files ${openapi_files})
