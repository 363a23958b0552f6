# The README's commands, as a newcomer types them, on each system.
name: Systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  readme:
    name: ${{ matrix.system }}, Python ${{ matrix.python }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.x"]
    env:
      # On Windows, the launcher would otherwise take the newest Python that it finds.
      PY_PYTHON3: ${{ matrix.python == '3.11' && '3.11' || '' }}
      PYTHON: ${{ matrix.system == 'windows-latest' && 'py -3' || 'python3' }}
    defaults:
      run:
        shell: bash
        working-directory: gry & zabawy
    steps:
      - uses: actions/checkout@v5
        with:
          # A name that shells stumble over.
          path: gry & zabawy
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Play
        run: python scripts/smoke $PYTHON scripts/play
      - name: Play by the launcher
        if: runner.os != 'Linux'
        env:
          LAUNCHER: ${{ runner.os == 'Windows' && 'Play on Windows.bat' || 'Play on a Mac.command' }}
        run: python scripts/smoke "./$LAUNCHER"
      - name: Install with pip, and play
        run: |
          python -m pip install .
          python scripts/smoke alchemists
      - name: Test
        run: $PYTHON scripts/test
