# Each analysis is a folder of the package, and its rule stands there beside its code.


include: ANALYSES / "texts/rule.smk"
include: ANALYSES / "forests/rule.smk"
include: ANALYSES / "comparison/rule.smk"
include: ANALYSES / "joint/rule.smk"
include: ANALYSES / "replication/rule.smk"
include: ANALYSES / "scale/rule.smk"
include: ANALYSES / "robustness/rule.smk"
include: ANALYSES / "trend/rule.smk"
include: ANALYSES / "authors/rule.smk"
include: ANALYSES / "consistency/rule.smk"
include: ANALYSES / "equal_n/rule.smk"
include: ANALYSES / "languages/rule.smk"
include: ANALYSES / "methods/rule.smk"
include: ANALYSES / "placement/rule.smk"
include: ANALYSES / "sensitivity/rule.smk"
include: ANALYSES / "talk/rule.smk"
