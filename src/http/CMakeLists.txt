find_package(CURL 7.87 REQUIRED)
sudte_library(http USES base LINKS Boost::headers CURL::libcurl Threads::Threads)
target_compile_definitions(sudte_http PRIVATE BOOST_ASIO_NO_DEPRECATED)
