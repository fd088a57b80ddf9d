packages:
  - packages/*
  - apps/*
  - bench
  - e2e
  - tooling

# Their binaries come as optional dependencies, so their install scripts have nothing to do.
ignoredBuiltDependencies:
  - esbuild
  - koffi

updateNotifier: false

# npm reads the root's package.json when it installs this repository from git, and it does not know `workspace:`.
overrides:
  "@games/tooling": "workspace:*"
