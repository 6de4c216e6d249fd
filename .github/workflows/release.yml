name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup default 1.95.0
      - run: bash .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site
      - run: cp target/site/index.html puzzles.html
      - uses: actions/upload-artifact@v7
        with:
          name: release-page
          path: puzzles.html

  binaries:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, ending: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      BINARY: puzzles${{ matrix.ending }}
      # Otherwise the Windows binary needs VCRUNTIME140.dll, which Windows does not include.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - run: rustup default 1.95.0 && rustup target add "$TARGET"
      - run: cargo build --release --locked --package xtask --target "$TARGET"
      - run: tar -czf "puzzles-$TARGET.tar.gz" LICENSE -C "target/$TARGET/release" "$BINARY"
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ matrix.target }}
          path: puzzles-*.tar.gz

  attach:
    needs: [page, binaries]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
      # An immutable release takes no files once it is published, so it is created with them.
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*

  publish:
    needs: [page, binaries]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
