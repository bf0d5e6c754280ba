"""Writes each client's methods and types from data/openapi. `./dev clients` runs it."""
