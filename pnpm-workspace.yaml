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

# npm reads the root's package.json when it installs this repository from git, and it does not know `workspace:`.
overrides:
  "@games/tooling": "workspace:*"
