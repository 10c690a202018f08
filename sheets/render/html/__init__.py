"""HTML to a checked PDF with WeasyPrint. This runs in the workers of `render.workers`."""
