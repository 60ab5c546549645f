#!/bin/sh
# Makes sure that the tests have a Chromium: the one on PATH, or Debian's, or Playwright's.
set -eu
bin=$1

for name in chromium-headless-shell chromium chromium-browser; do
    command -v $name >/dev/null && exit 0
done
if [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq -y chromium-headless-shell fonts-noto-color-emoji >/dev/null
elif ! "$bin/playwright" install chromium; then
    echo "The tests need Chromium, and Playwright could not fetch it. Put one on PATH." >&2
    exit 1
fi
