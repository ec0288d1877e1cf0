# Publishes the static site. In the repository's settings, set Pages' source to GitHub Actions.
# The variable COWCARDS_SERVER, if there is one, names a server for playing with friends.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - name: Write the site
        env:
          COWCARDS_CORE: python # browsers get the WebAssembly cores, which are committed
          SERVER: ${{ vars.COWCARDS_SERVER }}
          COWCARDS_CONTACT: ${{ vars.COWCARDS_CONTACT }}
        run: sh scripts/uv.sh run --frozen --no-dev cowcards site "$RUNNER_TEMP/site" --server "$SERVER"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
