"""The sheet as a save file: the data that it carries, and what its filled form means."""
