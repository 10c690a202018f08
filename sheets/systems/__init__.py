"""The built-in rule systems. They are pure: no files, no printing, no PDF library."""
