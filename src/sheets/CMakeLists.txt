find_package(pugixml REQUIRED)
pkg_check_modules(xlsxwriter REQUIRED IMPORTED_TARGET xlsxwriter)
sudte_library(sheets USES base fiscal reports LINKS csv pugixml::pugixml PkgConfig::xlsxwriter)
