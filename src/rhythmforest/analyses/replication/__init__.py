"""Does the difference that one corpus shows also separate the groups of another?"""
