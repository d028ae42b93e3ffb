"""Holds gpuwhy against real environments from PyPI and conda-forge. docs/lab.md describes it."""
