#!/usr/bin/env bash
# pack.sh FOLDER: writes the npm package, the wheel and the Composer archive there. It needs no network.
set -euo pipefail
mkdir -p "$1"
packages=$(realpath "$1")
# In a copy, as setuptools leaves files beside the sources.
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp -r "$(dirname "$0")"/{js,python,php} "$copy"

npm pack --offline --no-update-notifier --silent --pack-destination "$packages" "$copy/js" >/dev/null
/usr/bin/python3 -m pip wheel --quiet --no-index --no-build-isolation --wheel-dir "$packages" "$copy/python"
COMPOSER_ALLOW_SUPERUSER=1 composer archive --quiet --working-dir "$copy/php" --format zip --dir "$packages"
