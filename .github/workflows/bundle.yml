name: Bundle

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle needs a glibc as new as its builder's, so this is the oldest runner.
          - { os: ubuntu-22.04, inside: _internal, program: tickclause }
          - { os: windows-2022, inside: _internal, program: tickclause.exe }
          - { os: macos-15, inside: Tickclause.app/Contents/Resources, program: Tickclause.app/Contents/MacOS/tickclause }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - run: git config --global core.autocrlf false # packs are known by their hashes
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/cache@v4
        with:
          path: build/llama
          key: llama-${{ matrix.os }}-${{ hashFiles('packaging/bundle/baseline.cmake', 'packaging/requirements.txt') }}
      - name: Install Qt's libraries, the fonts and the proof's tools
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          awk '!/^#/ { print $2 }' packaging/system-packages.txt |
            xargs sudo apt-get install --yes --no-install-recommends \
              fonts-dejavu-core fonts-noto-cjk debootstrap debian-archive-keyring xvfb xdotool imagemagick
      - run: python packaging/build.py
      - name: Run every task in a bare root
        if: runner.os == 'Linux'
        run: sudo packaging/prove
      - name: Run every task
        if: runner.os != 'Linux'
        run: |
          top=$PWD
          mkdir build/trial && cd build/trial
          sh "$top/packaging/bundle/every-task" "$top/dist/Tickclause/${{ matrix.program }}" \
            "$top/dist/Tickclause/${{ matrix.inside }}/app/samples"
      - name: Pack it, since an artifact loses links and permissions
        run: tar -C dist -czf tickclause-${{ matrix.os }}.tar.gz Tickclause wheels
      - uses: actions/upload-artifact@v4
        with:
          name: tickclause-${{ matrix.os }}
          path: tickclause-${{ matrix.os }}.tar.gz
