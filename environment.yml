# Everything needed to build, play, test and lint. ./run installs it into .env/.
name: chicane
channels:
  - conda-forge
  - nodefaults
dependencies:
  # build
  - gxx=15
  - cmake>=3.25
  - ninja
  - ccache
  - pkg-config
  # library
  - xsimd=14
  - jolt-physics=5.5
  - tomlplusplus=3
  # program
  - cli11=2
  - nlohmann_json=3
  - sdl2=2
  - imgui=1.92.3
  - epoxy=1.5
  - libgl-devel
  - libegl-devel
  - glm=1
  - libpng=1.6
  - font-ttf-ubuntu
  - openal-soft=1.25
  - libsndfile=1.2
  - libsystemd0=257  # With 262, OpenAL cannot load PulseAudio.
  # tests and lint
  - gtest=1.17
  - clang-tools=22  # From 22 on, clang-tidy skips system headers and is four times as fast.
  - clangxx=22
  - shellcheck
