name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - system: ubuntu-latest
            target: x86_64-unknown-linux-gnu
            options: --zig --compatibility manylinux2014
          - system: macos-latest
            target: aarch64-apple-darwin
          - system: macos-latest
            target: x86_64-apple-darwin
          - system: windows-latest
            target: x86_64-pc-windows-msvc
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup default stable && rustup target add ${{ matrix.target }}
      - run: pip install 'maturin[zig]'
      - run: maturin build --profile dist --target ${{ matrix.target }} ${{ matrix.options }} --out dist
      - name: Put the bare program beside its wheel
        run: |
          suffix=${{ runner.os == 'Windows' && '.exe' || '' }}
          cp "target/${{ matrix.target }}/dist/floodstep$suffix" "dist/floodstep-${{ matrix.target }}$suffix"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
