name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      # Pinned, so that a new clippy lint does not fail an unrelated change.
      - run: rustup default 1.95.0
      - run: bash .ci/run

  tests:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, rust: stable }
          - { os: macos-latest, rust: stable }
          - { os: ubuntu-latest, rust: 1.89.0 } # the rust-version in Cargo.toml
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - run: rustup default ${{ matrix.rust }}
      # Without a sandbox the tests would pass too, by testing the refusal.
      - name: Check that the sandbox's tests will use the sandbox
        if: runner.os == 'macOS'
        run: /usr/bin/sandbox-exec -p '(version 1) (allow default)' /usr/bin/true
      - run: cargo test --workspace --locked
