"""What the references, the fight page and the party page print."""
