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
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v5
        with:
          path: ~/.cache/coppice
          key: tools-${{ hashFiles('scripts/setup', 'Cargo.toml') }}
      - run: scripts/test
        env:
          COPPICE_URL: ${{ vars.COPPICE_URL }}
      # What is published is the very build that was tested.
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist
