"""The organiser's screens: an event's tables, its sign-ups, its seating and its pack."""
