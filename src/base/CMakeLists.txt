find_package(spdlog REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
sudte_library(base LINKS Boost::json OpenSSL::Crypto spdlog::spdlog PkgConfig::utf8proc)
target_compile_definitions(sudte_base PUBLIC SUDTE_VERSION="${PROJECT_VERSION}")
