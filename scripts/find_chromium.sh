#!/bin/sh
# Makes sure that the tests have a Chromium: the one on PATH, or Debian's, or Playwright's.
set -eu
bin=$1

if command -v chromium >/dev/null || command -v chromium-browser >/dev/null; then
    exit 0
fi
if [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq -y chromium fonts-noto-color-emoji >/dev/null
elif ! "$bin/playwright" install chromium; then
    echo "The tests need Chromium, and Playwright could not fetch it. Put one on PATH." >&2
    exit 1
fi
