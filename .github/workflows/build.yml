# Tests on Linux, Windows and macOS, and builds each one's archive. A tag such as v1.2.3 also publishes them.
name: Build

on:
  push:
    branches: [main]
    tags: ['v[0-9]+.[0-9]+.[0-9]+']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

defaults:
  run:
    shell: bash

env:
  # Pinned, so that a new lint breaks no build.
  RUSTUP_TOOLCHAIN: 1.95.0
  CARGO_INCREMENTAL: 0

jobs:
  build:
    name: ${{ matrix.name }}
    strategy:
      fail-fast: false
      matrix:
        include:
          # Debian 12 fixes the versions of Mesa, Weston and glibc, whatever the runner's image becomes.
          - { name: Linux, runner: ubuntu-latest, container: 'rust:1.95.0-bookworm' }
          # With no GPU, Windows draws through WARP, its software adapter for DirectX 12.
          - { name: Windows, runner: windows-latest, backend: dx12 }
          - { name: macOS, runner: macos-latest, backend: metal }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt --no-self-update
      - run: scripts/setup test
      - if: matrix.backend
        run: echo "WGPU_BACKEND=${{ matrix.backend }}" >>"$GITHUB_ENV"
      - run: cargo fmt --check
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: scripts/test --no-fail-fast

      - if: github.event_name != 'pull_request'
        run: scripts/release
      - name: Check that the program starts on Ubuntu 22.04's glibc
        if: github.event_name != 'pull_request' && runner.os == 'Linux'
        run: |
          newest=$(objdump -T target/*-linux-*/release/pentacade | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -n 1)
          echo "It needs $newest"
          printf '%s\n' "$newest" GLIBC_2.35 | sort -C -V
      - if: github.event_name != 'pull_request'
        uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.name }}
          path: target/dist/*
          if-no-files-found: error

  # The only job that may write, and it runs none of the project's code.
  release:
    if: github.event_name == 'push' && github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Check that the tag is the version in Cargo.toml
        run: ls "pentacade-${GITHUB_REF_NAME#v}"-*
      - name: Attach the archives to the release
        run: |
          sha256sum pentacade-* >SHA256SUMS
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" --clobber pentacade-* SHA256SUMS
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes pentacade-* SHA256SUMS
          fi
