# On a version tag: the page on GitHub Pages, and an archive for each system. Run by hand, it rehearses the same.
# docs/releasing.md has the steps.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:
    inputs:
      publish-page:
        description: Publish the page
        type: boolean
        default: false

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - run: rustup update --no-self-update stable && rustup default stable
      - run: web/build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist

  publish-page:
    needs: page
    if: github.event_name == 'push' || inputs.publish-page
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5

  archive:
    name: archive (${{ matrix.system }})
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux program may need its builder's glibc, and Debian 12 has an older one than the runner.
          - system: ubuntu-24.04
            container: rust:1-bookworm
          - system: macos-15
          - system: macos-15-intel
          - system: windows-2025
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v6
      - if: matrix.container
        run: apt-get update && apt-get install -y --no-install-recommends npm
      - id: rust
        run: rustup update --no-self-update stable && rustup default stable
      - run: release/archive
      - run: release/try dist/dobble-maker-*
      # One run should show all that is wrong on a system.
      - if: ${{ !cancelled() && steps.rust.outcome == 'success' }}
        run: cargo test --locked --release --no-fail-fast
      - uses: actions/upload-artifact@v7
        with:
          name: archive-${{ matrix.system }}
          path: dist/*
          if-no-files-found: error

  # With the archives of the systems that passed. A later attempt adds the others.
  publish-archives:
    needs: archive
    if: ${{ !cancelled() && github.event_name == 'push' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: archive-*
          merge-multiple: true
          path: dist
      - run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null; then
            gh release upload "$GITHUB_REF_NAME" dist/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" dist/* --generate-notes
          fi
