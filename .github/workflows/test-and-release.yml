name: Test and release

on:
  push:
    branches: [main]
    tags: ["*"]
  pull_request:

permissions:
  contents: read

env:
  CARGO_INCREMENTAL: 0
  CARGO_PROFILE_DEV_DEBUG: false
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The runners lack these tools, and the tests that need one say that they are skipped.
          - system: ubuntu-24.04
            without: clang++-19 mcs kotlinc
          - system: macos-15
            without: clang++-19 mcs kotlinc dot parallel uthash.h
          - system: windows-2025
            without: kotlinc dot uthash.h
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    env:
      TEST_WITHOUT: ${{ matrix.without }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y graphviz parallel uthash-dev
      # As on a user's system drive. GCC reaches a path in another script by its short name.
      - if: runner.os == 'Windows'
        run: fsutil 8dot3name set "${GITHUB_WORKSPACE:0:2}" 0
      - name: Install the packages that the stand-ins are held to
        run: |
          npm install --global esbuild
          mkdir -p target/stand-ins
          cp tests/stand-ins/package.json target/stand-ins/
          cd target/stand-ins && npm install --no-audit --no-fund
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: cargo test --locked --no-fail-fast

  binary:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          - { system: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { system: macos-15, target: aarch64-apple-darwin }
          - { system: macos-15, target: x86_64-apple-darwin }
          - { system: windows-2025, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.system }}
    env:
      TARGET: ${{ matrix.target }}
      SUFFIX: ${{ matrix.suffix }}
      # So that it needs no Visual C++ runtime. On Linux, build.rs links statically.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      # An archive keeps the permission to run, and carries the licences.
      - run: >-
          tar -czf "hopjudge-$TARGET.tar.gz" LICENSE-APACHE LICENSE-MIT
          -C "target/$TARGET/release" "hopjudge$SUFFIX"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: hopjudge-*.tar.gz

  release:
    needs: binary
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes ""
          gh release upload "$GITHUB_REF_NAME" --clobber hopjudge-*.tar.gz
