"""Measuring, wrapping, shaping and drawing text for ReportLab. Lengths are in points."""
