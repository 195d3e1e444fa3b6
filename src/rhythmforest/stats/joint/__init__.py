"""The joint forest: one forest for all units, whose laws the groups may share or not."""
