# The environment of the kit's checks. The evaluator's files must include the kit's two manifests.
build: node
setup: npm ci --ignore-scripts --no-audit --no-fund
manifests: [package.json, package-lock.json]
installs: [node_modules]
registries: npm config get registry
