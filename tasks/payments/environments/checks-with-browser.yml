# The environment of checks that use a browser. The evaluator's files must include the kit's two manifests.
build: browser
requires: [chromium]
setup: npm ci --ignore-scripts --no-audit --no-fund
manifests: [package.json, package-lock.json]
installs: [node_modules]
registries: npm config get registry
