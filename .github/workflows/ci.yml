name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm

      # The scripts install the npm packages and Electron for themselves.
      - name: Install Electron's libraries
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xauth libgtk-3-0t64 libnss3 libasound2t64 libgbm1
      - run: npm test
      - run: npm run lint
      - run: npm run typecheck

      - name: Package
        if: runner.os != 'Linux'
        run: npm run package
      - name: Package, install and play
        if: runner.os == 'Linux'
        run: |
          sudo git config --global --add safe.directory "$PWD"
          sudo env "PATH=$PATH" CI=true npm run test:install

      - uses: actions/upload-artifact@v4
        with:
          name: dice-club-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.exe
            dist/*.dmg
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: failures-${{ runner.os }}
          if-no-files-found: ignore
          path: test-results
