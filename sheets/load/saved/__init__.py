"""The data that a sheet carries: making it, reading it back, and merging its form into a file."""
