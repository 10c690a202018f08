"""Derived values to checked pages."""
