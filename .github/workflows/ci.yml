name: CI

on:
  push:
    branches: [main]
    tags: ["*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - run: cargo +stable run --locked --example ismar
      - run: cargo +stable test --locked

  oldest-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.89 1.95 --profile minimal
      - run: >
          cargo +1.89 test --locked --workspace --exclude lessons --exclude lesson-web
          --exclude lesson-runner --exclude lesson-campus --exclude lesson-student
      - run: cargo +1.95 check --locked --workspace --all-targets

  everything:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # .ci/release compares with the released commit
      - name: Let bubblewrap make namespaces on this throwaway machine
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: rustup toolchain install 1.95 --component rustfmt,clippy && rustup default 1.95
      - uses: mamba-org/setup-micromamba@v3
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/libro
      - run: .ci/archive book
      - uses: actions/upload-artifact@v7
        with:
          name: archive-book
          path: target/archives/libro.*

  publish:
    if: github.ref == 'refs/heads/main'
    needs: [test, everything]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

  archives:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-latest, target: x86_64-pc-windows-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal --no-self-update && rustup default 1.95
      - run: .ci/archive ${{ matrix.target }}
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.target }}
          path: target/archives

  # With no checkout, as whoever downloads one.
  unpacked:
    needs: archives
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl, unpack: tar -xf *.tar.gz }
          - { os: windows-latest, target: x86_64-pc-windows-gnu, unpack: 7z x *.zip }
          - { os: macos-latest, target: aarch64-apple-darwin, unpack: tar -xf *.tar.gz }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: archive-${{ matrix.target }}
      - run: ${{ matrix.unpack }} && lecciones-${{ matrix.target }}/lecciones verificar
        shell: bash

  release:
    needs: [test, everything, unpacked]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: archive-*
          merge-multiple: true
      - run: sha256sum --check -- *.sha256
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --verify-tag --notes '' -- *
        env:
          GH_TOKEN: ${{ github.token }}
