#!/bin/sh
# Gets Firefox, WebKit and their drivers for `make test-browsers`. It never asks for sudo.
set -eu

packages="firefox-esr webkit2gtk-driver xvfb xauth xdotool"
has() { command -v "$1" >/dev/null; }

if ! { has firefox-esr || has firefox; } || ! has WebKitWebDriver || ! has xvfb-run || ! has xdotool; then
  if [ "$(id -u)" != 0 ] || ! has apt-get; then
    echo "Install these first, by their Debian names: $packages" >&2
    exit 1
  fi
  apt-get update -qq
  # shellcheck disable=SC2086
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $packages
fi

# Debian has no geckodriver. Without micromamba, Selenium downloads one itself.
if ! has geckodriver && [ ! -d .venv/geckodriver ] && has micromamba; then
  micromamba create --yes --quiet --prefix "$PWD/.venv/geckodriver" --channel conda-forge geckodriver
fi
