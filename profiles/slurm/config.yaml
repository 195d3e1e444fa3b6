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
  code: texts
  fit_variety: forests
  fit_author: forests
  draw_forest: figures
group-components:
  texts: 12
  forests: 16
  figures: 24
