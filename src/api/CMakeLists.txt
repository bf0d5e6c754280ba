find_package(prometheus-cpp REQUIRED)
sudte_library(api USES engine LINKS prometheus-cpp::core)
