# Every rule runs the step of its own name (rhythmforest.steps), in the Python that runs Snakemake.
# A rule's {job} is a label and a digest. The plan says what the job holds, so no file name of a
# user's ever reaches a wildcard or a shell.
STEP = "{RUN.python:q} -P -m rhythmforest.steps {rule} {wildcards.job} {log:q}"
