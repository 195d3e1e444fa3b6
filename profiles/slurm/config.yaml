# snakemake --profile profiles/slurm     (needs the `slurm` extra, and a shared file system)
executor: slurm
jobs: 50
latency-wait: 60
default-resources:
  runtime: 30
  # slurm_account: your-account
  # slurm_partition: your-partition
# Most jobs take seconds, so several share one submission.
groups:
  read: texts
  code: texts
  count: texts
  fit: analyses
  analyse: analyses
  draw_trees: pages
  describe: analyses
  tabulate: pages
  draw_figures: pages
  report: pages
group-components:
  texts: 4
  analyses: 8
