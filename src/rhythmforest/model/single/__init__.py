"""The methods that choose one tree: Context, BIC and the Smallest Maximizer Criterion."""
