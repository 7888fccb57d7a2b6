#!/usr/bin/env bash
# Gradescope runs this once, to build its image. Remove the languages that your course does not take.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends python3 nodejs default-jdk-headless gcc g++ libc6-dev
