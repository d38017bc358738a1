# Releases the project itself when a tag such as v1.2.3 is pushed. It publishes to no registry.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions: {}

concurrency: release

jobs:
  # The dependencies' code runs only in this job, whose token is read-only.
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - &check-out
        uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - &set-up-node
        uses: actions/setup-node@8fccf151e3ba8038c300f83b40c8fd1e94f9c5ce # v7.2.0
        with:
          node-version: 26
          package-manager-cache: false
      - name: Check that the tag matches the package version
        run: test "$GITHUB_REF_NAME" = "v$(jq --raw-output .version package.json)"
      - run: npm ci
      - name: Bundle and test
        run: npm test
      - name: Check that dist/ is up to date
        run: |
          git add --intent-to-add dist
          git diff --stat --exit-code -- dist

  release:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 10
    environment: release
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - *check-out
      - *set-up-node
      - name: Create the release and attach the package
        run: |
          npm pack --ignore-scripts --pack-destination "$RUNNER_TEMP"
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" "$RUNNER_TEMP"/rubricon-*.tgz --verify-tag --generate-notes
      # GitHub can reject a tag push by GITHUB_TOKEN if workflow files changed, and `permissions` cannot grant that access.
      # RELEASE_TOKEN is a token with write access to this repository's contents and workflows.
      - name: Move the major tag, unless a later release exists
        env:
          GH_TOKEN: ${{ secrets.RELEASE_TOKEN || github.token }}
        run: |
          major=${GITHUB_REF_NAME%%.*}
          gh auth setup-git
          newest=$(git ls-remote --tags --refs origin "$major.*" | grep -Eo 'v[0-9]+\.[0-9]+\.[0-9]+$' | sort -V | tail -n 1)
          if [ "$newest" = "$GITHUB_REF_NAME" ] && ! git push --force origin "HEAD:refs/tags/$major"; then
            echo "::error::The tag $major was not moved. Set the secret RELEASE_TOKEN to a token with write access to" \
              "contents and workflows and rerun this job, or run: git push --force origin $GITHUB_SHA:refs/tags/$major"
            exit 1
          fi
