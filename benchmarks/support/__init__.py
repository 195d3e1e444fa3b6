"""What the benchmarks share: data, timing, and the builders of two word lists."""
