"""Forms that are made from the models, and the edits that they ask for."""
