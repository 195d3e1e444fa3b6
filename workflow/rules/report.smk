def report_files(wildcards):
    return []
