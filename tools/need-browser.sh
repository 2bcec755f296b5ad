#!/bin/sh
# Makes sure that Chromium or Chrome is there for the tests.
set -e

if [ -n "$CHROME" ]; then
	command -v "$CHROME" >/dev/null && exit 0
	echo "CHROME is set to $CHROME, which is not a program." >&2
	exit 1
fi

for name in chromium chromium-browser google-chrome google-chrome-stable \
	"/Applications/Chromium.app/Contents/MacOS/Chromium" "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
	command -v "$name" >/dev/null && exit 0
done

if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
	apt-get update -qq
	DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium
	exit 0
fi

echo "The tests need Chromium or Chrome. Set CHROME to its path, or run: sudo apt-get install chromium" >&2
exit 1
