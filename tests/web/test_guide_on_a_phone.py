"""The build guide, as a maker reads it on a phone beside the breadboard."""

from importlib.resources import files

import pytest

from moontower_host.site.guide import FIRST_PAGE, guide_files
from support.hosted import hosted

pytestmark = pytest.mark.site

WIDTH = 360
THEME = files("moontower_host.site") / "app/reading.css"


@pytest.fixture(scope="module")
def guide(browser):
    with (
        hosted(guide_files(None) | {"reading.css": THEME.read_bytes()}) as host,
        browser.new_context(viewport={"width": WIDTH, "height": 700}) as context,
    ):
        page = context.new_page()
        page.goto(host.address + FIRST_PAGE)
        yield page


def test_the_shopping_list_gives_its_words_most_of_the_width(guide):
    assert guide.get_by_role("cell", name="1 piezo").bounding_box()["width"] > 0.7 * WIDTH


def test_the_steps_pictures_keep_their_size_and_the_page_does_not_scroll_sideways(guide):
    pictures = guide.locator(".picture img")
    scales = pictures.evaluate_all("all => all.map(each => each.width / each.naturalWidth)")
    assert len(scales) == 8
    assert min(scales) > 0.9
    assert guide.evaluate("document.documentElement.scrollWidth") == WIDTH


def test_it_is_dark_like_the_page_and_every_link_is_large_enough_for_a_finger(guide):
    paper = guide.evaluate("getComputedStyle(document.documentElement).backgroundColor")
    assert paper == "rgb(11, 7, 25)"
    boxes = [link.bounding_box() for link in guide.locator("a[href]").all()]
    assert len(boxes) > 6 and min(min(box["width"], box["height"]) for box in boxes) >= 44
