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
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        # A package holds its own system's Electron and SQLite, so each kind of Mac builds its own.
        os: [ubuntu-24.04, windows-latest, macos-15, macos-15-intel]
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
      # The tests kill the app, and macOS would then hold up its next launch with a question.
      - name: Do not offer to reopen windows
        if: runner.os == 'macOS'
        run: defaults write com.github.Electron ApplePersistenceIgnoreState -bool YES
      - run: npm test
      - name: Lint and check types
        if: runner.os == 'Linux'
        run: npm run lint && npm run typecheck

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
          name: dice-club-${{ matrix.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.exe
            dist/*.dmg
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: failures-${{ matrix.os }}
          if-no-files-found: ignore
          path: test-results

  wayland:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - name: Install Weston and Electron's libraries
        run: |
          sudo apt-get update
          sudo apt-get install -y weston xvfb libgtk-3-0t64 libnss3 libasound2t64 libgbm1
      - run: npm run test:wayland
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: failures-wayland
          if-no-files-found: ignore
          path: test-results

  release:
    if: github.ref_type == 'tag'
    needs: [build, wayland]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: dice-club-*
          merge-multiple: true
          path: dist
      - name: Publish the installers with their checksums
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          # The tag must name the version that was built.
          test -f "dice-club-${GITHUB_REF_NAME#v}-win-x64.exe"
          sha256sum dice-club* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" ./* --verify-tag --generate-notes
