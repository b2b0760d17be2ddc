name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # Debian has Chromium and Firefox as plain packages, where Ubuntu has snaps.
    container: node:20-bookworm
    timeout-minutes: 25
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
      - run: uv build --wheel
      - run: uv tool install --no-build --python ">=3.11,<3.15" dist/*.whl
      - name: Check an article, with its publisher's ratings
        run: |
          askance update --from tests/fixtures/evidence
          askance check --json --url https://daily-alarm.com/ server/askance/web/static/examples/alarming.txt > reply.json
          grep -q '"verdict": "unreliable"' reply.json
          grep -q '"tone": "low"' reply.json
      - name: Start at log-in
        run: |
          askance service install
          askance doctor
          askance service remove
