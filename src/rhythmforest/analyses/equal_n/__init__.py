"""The trees of groups and of authors on samples of one size, since trees grow with n."""
