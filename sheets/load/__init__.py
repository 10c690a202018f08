"""Bytes to validated models, with every problem located."""
