find_package(pugixml REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
sudte_library(signing USES base LINKS OpenSSL::Crypto pugixml::pugixml PkgConfig::sodium)
