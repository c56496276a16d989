# Tests every push and pull request. Publishing a release attaches the packages to it and publishes
# the site, for which the repository's Pages source must be "GitHub Actions". The jobs call the
# project's own scripts, on the system that those are tested on.
name: Build

on:
  push:
    branches: [main]
  pull_request:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: scripts/test

  package:
    if: github.event_name == 'release'
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      # This builds all that scripts/package does, and checks it.
      - run: scripts/measure ports same windows web
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.zip
            dist/*.exe
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web

  attach:
    needs: [test, package]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: dist
      - run: gh release upload "$TAG" dist/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}

  publish:
    needs: [test, package]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
