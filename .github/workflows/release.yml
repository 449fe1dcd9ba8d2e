name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest system that the Linux bundle is to run on, since it needs this one's glibc.
          - { system: linux, runner: ubuntu-22.04 }
          - { system: windows, runner: windows-2022 }
          - { system: macos, runner: macos-15 }
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Check the tag against the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import khuligan_gui as k; print(k.__version__, end="")')"

      - name: Install the Linux packages
        if: matrix.system == 'linux'
        run: |
          sudo apt-get update
          PYTHONPATH=packaging python -c 'import linux; print(*linux.packages())' |
            xargs sudo apt-get install -y --no-install-recommends xvfb xauth appstream desktop-file-utils
      - name: Install NSIS
        if: matrix.system == 'windows'
        run: choco install nsis --yes --no-progress

      - name: Test
        run: |
          python -m pip install --constraint packaging/requirements.txt ".[test]"
          python -m pytest
        env:
          QT_QPA_PLATFORM: offscreen

      - name: Build
        run: python packaging/build.py ${{ matrix.system }}

      - name: Install and smoke-test the Linux packages
        if: matrix.system == 'linux'
        run: |
          sudo apt-get install -y ./dist/*.deb
          xvfb-run python packaging/smoke.py /usr/games/khuligan --keep build/smoke
          tar -xf dist/*.tar.xz -C "$RUNNER_TEMP"
          xvfb-run python packaging/smoke.py "$RUNNER_TEMP"/khuligan-*/khuligan
      - name: Install and smoke-test the Windows program
        if: matrix.system == 'windows'
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item dist/*-setup.exe).FullName -ArgumentList /S -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          python packaging/smoke.py "$env:LOCALAPPDATA/Programs/Khuligan/Khuligan.exe" --keep build/smoke
      - name: Mount and smoke-test the macOS application
        if: matrix.system == 'macos'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          python packaging/smoke.py "$RUNNER_TEMP/image/Khuligan.app/Contents/MacOS/khuligan" --keep build/smoke

      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ matrix.system }}
          path: dist/
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: smoke-${{ matrix.system }}
          path: build/smoke/
          if-no-files-found: ignore

  publish:
    name: draft the release
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: installers-*
          merge-multiple: true
      - run: |
          sha256sum -- * > "$RUNNER_TEMP/SHA256SUMS"
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes \
            --title "Khuligan ${GITHUB_REF_NAME#v}" ./* "$RUNNER_TEMP/SHA256SUMS"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
