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
    container: ${{ matrix.container }}
    # Nobody has run the macOS build yet, so its failure must not hold back the other installers.
    continue-on-error: ${{ matrix.system == 'macos' }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle needs the glibc that its Python was built for, and runners move on.
          - { system: linux, runner: ubuntu-latest, container: "python:3.11-bookworm", qt: qt }
          - { system: windows, runner: windows-2022, qt: qt }
          - { system: macos, runner: macos-15, qt: older-qt }
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        if: matrix.system != 'linux'
        with:
          python-version: "3.11"

      - name: Check the tag against the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import khuligan_gui as k; print(k.__version__, end="")')"

      - name: Install the Linux packages
        if: matrix.system == 'linux'
        run: |
          apt-get update
          PYTHONPATH=packaging python -c 'from linux.installers import packages; print(*packages())' |
            xargs apt-get install -y --no-install-recommends xvfb xauth appstream desktop-file-utils
      - name: Install NSIS
        if: matrix.system == 'windows'
        run: choco install nsis --yes --no-progress

      - name: Test
        run: |
          python -m pip install ".[test]" \
            -c packaging/bundle/pins/common.txt -c packaging/bundle/pins/${{ matrix.qt }}.txt
          python -m pytest
        env:
          QT_QPA_PLATFORM: offscreen

      - name: Build
        run: python packaging/build.py ${{ matrix.system }}

      - name: Install and smoke-test the Linux packages
        if: matrix.system == 'linux'
        run: |
          apt-get install -y ./dist/*.deb
          xvfb-run python packaging/check.py smoke /usr/games/khuligan --keep build/smoke
          tar -xf dist/*.tar.xz -C "$RUNNER_TEMP"
          xvfb-run python packaging/check.py smoke "$RUNNER_TEMP"/khuligan-*/khuligan
      - name: Install and smoke-test the Windows program
        if: matrix.system == 'windows'
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item dist/*-setup.exe).FullName -ArgumentList /S -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          python packaging/check.py smoke "$env:LOCALAPPDATA/Programs/Khuligan/Khuligan.exe" --keep build/smoke
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          Expand-Archive (Get-Item dist/*.zip).FullName $env:RUNNER_TEMP
          python packaging/check.py smoke "$env:RUNNER_TEMP/Khuligan/Khuligan.exe"
      - name: Mount and smoke-test the macOS application
        if: matrix.system == 'macos'
        run: |
          PYTHONPATH=packaging python -c 'import sys, macos.installers as m; m.hdiutil(*sys.argv[1:])' \
            attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/image"
          python packaging/check.py smoke "$RUNNER_TEMP/image/Khuligan.app/Contents/MacOS/khuligan" --keep build/smoke

      - uses: actions/upload-artifact@v6
        with:
          name: installers-${{ matrix.system }}
          path: dist/
          if-no-files-found: error
      - uses: actions/upload-artifact@v6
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
      - uses: actions/download-artifact@v7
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
