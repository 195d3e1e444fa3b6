"""What the workflow's rules call: each step takes a job, reads its inputs and writes its output."""
