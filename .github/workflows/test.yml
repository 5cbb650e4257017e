name: Test

on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/coppice
            ~/.cargo/registry
            target
          key: build-${{ hashFiles('scripts/setup', 'Cargo.lock', 'Cargo.toml') }}
          restore-keys: build-
      # In CI the scripts install Firefox, WebKit and TeX through sudo, and fail if they cannot.
      - run: .ci/run
        env:
          COPPICE_URL: ${{ vars.COPPICE_URL }}
      # What is published is the very build that was tested.
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist
