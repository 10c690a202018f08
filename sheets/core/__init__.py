"""What every layer shares: models, working, problems and the contract of a rule system."""
