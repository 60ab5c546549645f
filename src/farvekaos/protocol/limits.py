"""Limits that a client can rely on. All but the seats are far above what real play needs."""

MESSAGE_BYTES = 8 * 1024
MESSAGE_DEPTH = 8
ID_LENGTH = 40
NAME_LENGTH = 16
NAME_BYTES = 128

MIN_SEATS = 2
TV_SEATS = 8
IPAD_SEATS = 6
WATCHERS = 8
MOST_SEATS = 30  # in any game
DEVICES_IN_A_ROOM = 1 + MOST_SEATS + WATCHERS  # the most that one change is sent to

AWAY_MS = 30_000
ROOM_LIFE_MS = 24 * 60 * 60 * 1000
