#!/bin/sh
# Double-click this on macOS. It does what "python3 scripts/play" does.
cd "$(dirname "$0")" || exit 1
# The python3 that comes with macOS is too old, and may stand before a newer one on the PATH.
for python in python3 /Library/Frameworks/Python.framework/Versions/Current/bin/python3 /opt/homebrew/bin/python3 /usr/local/bin/python3; do
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    exec "$python" scripts/play "$@"
  fi
done
echo "Install Python 3.11 or later / Zainstaluj Pythona 3.11 lub nowszego: https://www.python.org/downloads/" >&2
exit 1
