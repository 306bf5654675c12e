"""Turns the catalogue and the headers into code."""
