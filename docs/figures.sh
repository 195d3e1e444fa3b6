#!/usr/bin/env bash
# Renews the README's two pictures. Run it in the checkout, after the default study.
set -euo pipefail
cp results/report/figures/translations/translations_joint-tree-1.svg docs/joint-tree.svg
# A rewriting brings in the rules that the default study does not use.
snakemake --rulegraph --config "what_if={a: {drop: a}}" | tred |
    sed -E 's/color="[^"]*"/color="#0072b2"/; s/penwidth=2/penwidth=1/' |
    dot -Tsvg -Grankdir=LR -Gnodesep=0.08 -Granksep=0.3 -Nheight=0.25 >docs/rules.svg
