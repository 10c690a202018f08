"""Finds a character's spells, items and features, and the dice that they add."""
