find_package(CURL REQUIRED)
sudte_library(delivery USES http base LINKS Boost::headers CURL::libcurl Threads::Threads)
target_compile_definitions(sudte_delivery PRIVATE BOOST_ASIO_NO_DEPRECATED)
