#!/usr/bin/env bash
# The tools that check the browser's page. Sourced from the top of the repository, after
# scripts/packages.sh.

need_node_modules() {
    command -v npm >/dev/null || need_packages nodejs npm
    [[ web/node_modules/.package-lock.json -nt web/package-lock.json ]] ||
        npm ci --prefix web --silent --no-audit --no-fund >&2
}

# Checks the types of the page's script, and lints it with its tools and tests.
lint_page() {
    need_node_modules && npm run --silent --prefix web lint
}
