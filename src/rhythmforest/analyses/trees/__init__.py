"""Trees on samples of one size, since trees grow with n; and tests of the method itself."""
