"""Accuracy, calibration and speed: `python -m benchmarks [NAME…]`."""
