"""A room: its seats, devices and phases, and what each viewer may see. Pure, like the rules.

Every function takes a room and gives the next, or raises `Refusal`. One that has nothing to change
gives back the very same object, and then nothing is written.
"""
