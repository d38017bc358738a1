# yaml-language-server: $schema=https://raw.githubusercontent.com/OWNER/rubricon/v0/schemas/rubricon.schema.json
# "rubricon list" shows the bundled tasks, and a path selects your own. "rubricon plan" estimates the cost.
tasks: [payments/qr/*]
trials: 3
arms:
  - id: claude
    agent: claude-code
    model: claude-sonnet-4-6
    # To test your own tool, copy it from this checkout:
    # files: [package.json, package-lock.json, src]
    # setup: npm ci
    # mcp: { mine: node src/server.js }
gate:
  max-trials: 9 # A comparison runs up to this many trials while its verdict is open.
  max-cost-increase: 50%
budget:
  trial: { usd: 5 }
  run: { usd: 60 }
