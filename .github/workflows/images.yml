# Publishes the bundled tasks' images, and commits the image index that runs use to pull them.
name: Images

on:
  workflow_dispatch:
  push:
    branches: [main]
    paths: [tasks/issues/**, tasks/payments/**, dist/supervisor/**, src/sandbox/**]

permissions: {}

concurrency: images

jobs:
  publish:
    runs-on: ubuntu-latest
    permissions:
      contents: write
      packages: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@8fccf151e3ba8038c300f83b40c8fd1e94f9c5ce # v7.2.0
        with:
          node-version: 26
          package-manager-cache: false
      - name: Build and push
        run: |
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          node dist/cli/index.js images --agents --push "ghcr.io/$GITHUB_REPOSITORY/tasks" >"$RUNNER_TEMP/images.json"
          mv "$RUNNER_TEMP/images.json" tasks/images.json
      - name: Commit the index
        run: |
          git add tasks/images.json
          git diff --cached --quiet && exit
          git -c user.name='github-actions[bot]' -c user.email='github-actions[bot]@users.noreply.github.com' \
            commit --message 'Update the index of published images'
          gh auth setup-git
          git push
