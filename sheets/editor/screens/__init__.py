"""A module here is found by itself: its `Screen` and its routes join the editor."""
