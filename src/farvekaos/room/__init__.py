"""A room: its seats, devices and host, and what each viewer may see. It knows no game, and is pure.

Every function takes a room and gives the next, or raises `Refusal`. One that has nothing to change
gives back the very same object, and then nothing is written.
"""
