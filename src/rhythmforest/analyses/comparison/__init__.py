"""Do the groups differ, in which contexts, and how far can that be trusted?"""
