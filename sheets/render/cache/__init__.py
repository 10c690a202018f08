"""The cache of pages, which all printing commands share."""
