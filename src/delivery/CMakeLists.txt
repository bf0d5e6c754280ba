find_package(CURL REQUIRED)
sudte_library(delivery USES http base LINKS CURL::libcurl)
