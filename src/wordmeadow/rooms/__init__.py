"""Seats, devices, the shared draft and records. Pure: time, chance and the judge are passed in."""
