# A version tag builds voix for Linux and macOS, and drafts a release with the archives and bundles.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Linux binaries are static, so they need no particular glibc. `name` is what the download is called.
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-musl, name: x86_64-unknown-linux-gnu, platform: linux }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl, name: aarch64-unknown-linux-gnu, platform: linux }
          - { runner: macos-26, target: aarch64-apple-darwin, name: aarch64-apple-darwin, platform: darwin }
          - { runner: macos-26-intel, target: x86_64-apple-darwin, name: x86_64-apple-darwin, platform: darwin }
    runs-on: ${{ matrix.runner }}
    env:
      RUSTUP_TOOLCHAIN: "1.95"
      TARGET: ${{ matrix.target }}
      NAME: voix-${{ matrix.name }}
      PLATFORM: ${{ matrix.platform }}
      BINARY: target/${{ matrix.target }}/release/voix
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - name: Install a C compiler for musl, which SQLite and tree-sitter need
        if: matrix.platform == 'linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes musl-tools
          echo "CC_${TARGET//-/_}=musl-gcc" >> "$GITHUB_ENV"
      - name: Build
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
          cargo build --release --locked --target "$TARGET"
      - name: Check that the binary is static
        if: matrix.platform == 'linux'
        run: file "$BINARY" | grep -E 'static(ally|-pie) linked'
      - name: Check that the binary is the tagged version
        if: github.ref_type == 'tag'
        run: test "$("$BINARY" --version)" = "voix ${GITHUB_REF_NAME#v}"
      - name: Check that it saves and enforces a rule
        env:
          VOIX_HOME: ${{ runner.temp }}/voix
        run: |
          "$BINARY" add "no em dashes"
          status=0
          echo "Done — at last" | "$BINARY" check || status=$?
          "$BINARY" stop
          test "$status" -eq 1
      - name: Pack
        run: |
          mkdir dist "$NAME"
          cp "$BINARY" README.md LICENSE-MIT LICENSE-APACHE "$NAME"
          tar -czf "dist/$NAME.tar.gz" "$NAME"
          scripts/pack-mcpb "$BINARY" "dist/$NAME.mcpb" "$PLATFORM"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist/*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum voix-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes voix-* SHA256SUMS
