"""Scripts that measure speed, memory and accuracy: python -m benchmarks.NAME."""
