# Each analysis is a folder of the package, and its rules stand there beside its code.

for rules_of_an_analysis in sorted(RUN.analyses.glob("*/rule.smk")):

    include: rules_of_an_analysis
