name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  checks:
    uses: ./.github/workflows/checks.yml

  # While changesets are pending, this keeps a pull request open that versions the packages. Merging it publishes them,
  # if the repository has an NPM_TOKEN secret, or its variable NPM_TRUSTED_PUBLISHING is `true`.
  # To open it, the repository must allow Actions to create pull requests: see Settings, Actions, General.
  release:
    needs: checks
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
      id-token: write # npm's trusted publishing
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24 # its npm is new enough for trusted publishing
      - run: npm run build:packages
      - uses: changesets/action@v1 # v2 needs Changesets 3, which needs Node.js 22
        with:
          version: npm run version-packages
          publish: ${{ (secrets.NPM_TOKEN != '' || vars.NPM_TRUSTED_PUBLISHING == 'true') && 'npm run release' || '' }}
        env:
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
