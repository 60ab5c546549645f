"""Writes the paper plates for the page that prints them. With --check, fails if they differ."""

import json

from farvekaos.games.banko.rules.paper import PAPER_PLATES, paper_plate
from scripts.protocol_types import write_or_check

if __name__ == "__main__":
    plates = [paper_plate(number) for number in range(1, PAPER_PLATES + 1)]
    write_or_check("games/banko/paper-plates.json", json.dumps(plates, indent=2) + "\n")
