"""Cards, name tents, stamps and the calibration page: what needs exact geometry in bulk."""
