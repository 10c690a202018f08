"""Convention events: seating, and the pack that is printed for it."""
