from tests.support.devices import NAMES


def front_page(lounge, names=NAMES):
    front = lounge.open("/")
    front.sees("English")  # The rest is there before the script is.
    yield "front", front
    lost = lounge.ask_for_seat("BBBBB", names[0])
    lost.sees("Det rum findes ikke")
    yield "join-refused", lost
