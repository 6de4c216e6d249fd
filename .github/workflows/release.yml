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
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site
      - run: cp target/site/index.html puzzles.html
      - uses: actions/upload-artifact@v4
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
    steps:
      - uses: actions/checkout@v5
      - run: rustup default 1.95.0 && rustup target add "$TARGET"
      # Nobody waits for this build, so all of it is optimised.
      - run: cargo build --profile bench --locked --package xtask --target "$TARGET"
      - run: tar -czf "puzzles-$TARGET.tar.gz" LICENSE -C "target/$TARGET/release" "$BINARY"
      - uses: actions/upload-artifact@v4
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
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" --clobber ./*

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
        uses: actions/deploy-pages@v4
