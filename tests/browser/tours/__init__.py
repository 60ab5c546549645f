"""Every screen of the game, one after another, for the screenshots and the tests that look at them.

A tour yields (name, screen) each time the screen shows something new. The page's time is held, so
that what passes by itself stays until the tour moves on.
"""

from tests.browser.tours.front import front_page
from tests.browser.tours.phone import phone_hands, phone_moments
from tests.browser.tours.scenes import LONGEST
from tests.browser.tours.tablet import ipad
from tests.browser.tours.television import tv

__all__ = ["LONGEST", "front_page", "ipad", "phone_hands", "phone_moments", "tv"]
