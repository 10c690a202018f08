"""The requests that every kind of file shares."""
