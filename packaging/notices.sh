#!/bin/sh
# notices.sh FOLDER: copies there Debian's copyright file of everything that is compiled into sudte, embedded in it or
# linked by it. A test compares this list with the files that the build read.
set -euf

packages='
  fonts-lato
  libarchive-dev
  libboost1.*-dev
  libc6-dev
  libcli11-dev
  libcsv-dev
  libcurl4-openssl-dev
  libexpected-dev
  libfmt-dev
  libhpdf-dev
  libicu-dev
  libkainjow-mustache-dev
  libminizip-dev
  libpng-dev
  libpq-dev
  libpsl-dev
  libpugixml-dev
  libqrencode-dev
  libsodium-dev
  libspdlog-dev
  libsqlite3-dev
  libssl-dev
  libstdc++6
  libturbojpeg0-dev
  libutf8proc-dev
  libxlsxwriter-dev
  libzstd-dev
  linux-libc-dev
  prometheus-cpp-dev
  zlib1g-dev'

# shellcheck disable=SC2086 # A word for each package.
found=$(dpkg-query --show --showformat '${db:Status-Status} ${Package} ${source:Package}\n' $packages)
echo "$found" | while read -r status package source; do
  # Slim images drop every file under /usr/share/doc that has another name.
  [ "$status" != installed ] || install -D -m 644 "/usr/share/doc/$package/copyright" "$1/$source/copyright"
done
