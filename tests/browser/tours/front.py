from tests.support.devices import NAMES


def front_page(lounge, names=NAMES, **options):
    front = lounge.open("/", **options)
    front.sees("Spil nu")
    yield "front", front
    front.tap("English")
    front.sees("Play now")
    yield "front-english", front
    lost = lounge.ask_for_seat("BBBBB", names[0], **options)
    lost.sees("Det rum findes ikke")
    yield "join-refused", lost
