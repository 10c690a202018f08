"""The folder that the editor has open. Its files are the only store."""
