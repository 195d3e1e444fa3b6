# Snakemake's options for this study. The study's own settings are in config/config.yaml.
scheduler: greedy
# A work file's name holds all that it depends on, and it is written whole or not at all.
rerun-triggers: mtime
rerun-incomplete: true
# rhythmforest takes its own lock, which a killed run does not leave behind.
nolock: true
