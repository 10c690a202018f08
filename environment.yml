# Python and Pango together. In this folder, run: conda env create --file environment.yml
name: sheets
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - pango
  - pip
  - pip:
      - .
