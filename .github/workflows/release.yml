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
          # An older Ubuntu, so that the binary asks for an older glibc.
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu, platform: linux }
          - { runner: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu, platform: linux }
          - { runner: macos-15, target: aarch64-apple-darwin, platform: darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin, platform: darwin }
    runs-on: ${{ matrix.runner }}
    env:
      RUSTUP_TOOLCHAIN: "1.95"
      TARGET: ${{ matrix.target }}
      PLATFORM: ${{ matrix.platform }}
      BINARY: target/${{ matrix.target }}/release/voix
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Build
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
          cargo build --release --locked --target "$TARGET"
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
          name="voix-$TARGET"
          mkdir dist "$name"
          cp "$BINARY" README.md LICENSE-MIT LICENSE-APACHE "$name"
          tar -czf "dist/$name.tar.gz" "$name"
          scripts/pack-mcpb "$BINARY" "dist/$name.mcpb" "$PLATFORM"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum voix-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes voix-* SHA256SUMS
