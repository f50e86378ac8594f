# shellcheck shell=bash
# Installs the pinned tools, unless they are there, and puts them on PATH. Source it from the repository's root.

export FORMWORK_CI_TOOLS=${FORMWORK_CI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/formwork-ci/$(cat .ci/requirements.txt .ci/package.json | sha256sum | cut -c1-16)}
if [[ ! -e $FORMWORK_CI_TOOLS/installed ]]; then
  mkdir -p "$FORMWORK_CI_TOOLS"
  cp .ci/package.json "$FORMWORK_CI_TOOLS"
  npm install --silent --no-audit --no-fund --prefix "$FORMWORK_CI_TOOLS"
  python3 -m venv "$FORMWORK_CI_TOOLS/venv"
  "$FORMWORK_CI_TOOLS/venv/bin/pip" install --quiet --disable-pip-version-check -r .ci/requirements.txt
  touch "$FORMWORK_CI_TOOLS/installed"
fi

export PATH=$FORMWORK_CI_TOOLS/venv/bin:$FORMWORK_CI_TOOLS/node_modules/.bin:$PATH
export NODE_PATH=$FORMWORK_CI_TOOLS/node_modules
export PYTHONPATH=$PWD/.ci/lib MYPYPATH=$PWD/.ci/lib

# Throwaway crates build here too, so that they reuse what the workspace has built.
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}
export FORMWORK_CI_TARGET=$CARGO_TARGET_DIR
export CARGO_PROFILE_DEV_DEBUG=0 CARGO_PROFILE_TEST_DEBUG=0
# No build here is repeated after an edit, and the record for that adds half to the time of `full`.
export CARGO_INCREMENTAL=0
