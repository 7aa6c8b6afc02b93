"""Answers the requests of functionWire.ts, for a function that takes the board."""
