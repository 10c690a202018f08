"""`sheets edit`: a server on this computer, with forms beside the printed page."""
