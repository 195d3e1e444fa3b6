"""The steps from the files of a corpus to its codes and counts."""
