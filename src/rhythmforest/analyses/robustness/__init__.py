"""Does the verdict hold with sentence ends, with longer contexts, and under other codings?"""
