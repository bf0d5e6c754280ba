pkg_check_modules(reports_libraries REQUIRED IMPORTED_TARGET libarchive libpng libqrencode libturbojpeg libutf8proc
                  xlsxwriter)
find_library(HARU_LIBRARY hpdf REQUIRED)
find_path(LATO_FOLDER Lato-Regular.ttf PATHS /usr/share/fonts/truetype/lato REQUIRED)

sudte_library(reports USES base fiscal books LINKS PkgConfig::reports_libraries ${HARU_LIBRARY})
sudte_embed(sudte_reports sudte::reports::font_files ${LATO_FOLDER}/Lato-Regular.ttf ${LATO_FOLDER}/Lato-Bold.ttf)
