packages:
  - packages/*
  - apps/*
  - bench
  - e2e
  - tooling

# esbuild's binary comes as an optional dependency, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild

updateNotifier: false
