name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-22.04, windows-latest, macos-latest] # a Linux build needs a system as new as its builder
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    env:
      PY_PYTHON: "3.11" # or Windows's `py` takes the newest that the runner has
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: .ci/run
      - run: python .ci/build
      - name: Keep links and the right to run, which an artifact loses
        if: runner.os != 'Windows'
        run: tar -C dist -czf mazedash.tar.gz mazedash
      - uses: actions/upload-artifact@v4
        with:
          name: mazedash-${{ runner.os }}
          path: ${{ runner.os == 'Windows' && 'dist' || 'mazedash.tar.gz' }}
          if-no-files-found: error
