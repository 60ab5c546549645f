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

AWAY_MS = 30_000
ROOM_LIFE_MS = 24 * 60 * 60 * 1000
