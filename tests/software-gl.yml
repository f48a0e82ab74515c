# OpenGL without a GPU. It would override the real driver, so it has an environment of its own.
name: chicane-software-gl
channels:
  - conda-forge
  - nodefaults
dependencies:
  - mesa-llvmpipe=26
