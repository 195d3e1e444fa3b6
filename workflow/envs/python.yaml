# What rhythmforest needs beneath it; pyproject.toml lists the rest. Steps always run in the Python
# that runs Snakemake, since the plan's digests describe that one, so --sdm conda gains nothing.
channels:
  - conda-forge
dependencies:
  - python>=3.11
  - pip
