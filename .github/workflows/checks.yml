name: Checks

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [20, 22, 24, 26]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
      - run: npm test

  # The tests that start a learner's programs. The runners' images have the compilers.
  programs:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      # Windows' default shell, PowerShell, would swallow the `--`.
      - run: npm run test:slow -- systems/ lists/running
        shell: bash

  everything:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's browsers, which Ubuntu has only as snaps. --init reaps the processes that tests orphan.
    # Without --privileged, Docker forbids the namespaces and the /proc that bubblewrap makes for the sandbox.
    container:
      image: node:20-bookworm
      options: --init --privileged --shm-size=2g
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: npm install --global npm@11
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/run
