# The compiler for the Windows syntax check of the game; Debian's MinGW has no <format>. ./run cross installs it
# into .env-windows/.
name: chicane-windows
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx_impl_win-64=15
