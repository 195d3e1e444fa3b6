# Snakemake's options for this study. The study's own settings are in config/config.yaml.

# Rules hand their work to warm processes, so Snakemake need not start one for each job.
force-use-threads: true
# The default scheduler takes time quadratic in the number of jobs.
scheduler: greedy
scheduler-subsample: 8
# Go on after a bad text, so that one run names them all.
keep-going: true
# A job's card is rewritten whenever anything that it depends on has changed.
rerun-triggers: mtime
max-checksum-file-size: 0
rerun-incomplete: true
# rhythmforest takes its own lock, which a killed run does not leave behind.
nolock: true
# A line for each finished rule. Add -p or --verbose to see every job.
logger: rhythmforest
