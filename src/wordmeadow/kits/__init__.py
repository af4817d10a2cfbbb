"""Printable kits. A kit is a list of sheets, drawn once and written as a PDF or as pictures."""
