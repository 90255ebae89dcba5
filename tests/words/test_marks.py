"""A marked text says the same from source and from the build, in each language."""

from io import BytesIO
from types import SimpleNamespace

import pytest
from babel.messages import Catalog

from moontower import words
from moontower.words.spoken import aloud
from moontower_host import languages
from moontower_host.languages import checking, finding
from moontower_host.packing.texts import simplify
from support.on_micropython import run

SOURCE = """
from moontower.words import capitals, later, tr, trc, trn
TABLE = (later("Witch"), later("Home", "finish line"), later("%(who)s is out"))
def texts(who):
    # Translators: the two are monsters.
    robbed = tr("%(thief)s robs %(victim)s of {candy}, 100%%", victim=who, thief=tr(TABLE[0]))
    return [
        robbed,
        tr("Home"),
        trc("finish line", TABLE[1]),
        tr(TABLE[2], who=who, spare=1),
        trc("score", "%(who)s %(n)+d", who=who, n=3),
        capitals(tr("More")),
        tr("Tap {back}", spoken="Tap Back"),
    ] + [trn("a sweet for %(who)s", "%(n)d sweets for %(who)s", n, who=who) for n in (0, 1, 302)]
"""
FRENCH = {
    "Witch": "Sorcière",
    ("finish line", "Home"): "Arrivée",
    "Home": "Acc.|Accueil",
    "%(who)s is out": "%(who)s a perdu !",
    "%(thief)s robs %(victim)s of {candy}, 100%%": "{candy} de %(victim)s à %(thief)s, 100%%",
    ("score", "%(who)s %(n)+d"): "%(n)+d %(who)s",
    "More": "Más cœur ß",
    "Tap {back}": "Touche {back}",
    ("spoken", "Tap Back"): "Touche Retour",
    "a sweet for %(who)s": ("%(n)d bonbon à %(who)s", "%(n)d bonbons à %(who)s"),
}
SHOWN = {
    "en": "Witch robs {Zoë} of {candy}, 100%|Home|Home|{Zoë} is out|{Zoë} +3|MORE|Tap {back}|"
    "0 sweets for {Zoë}|a sweet for {Zoë}|302 sweets for {Zoë}",
    "fr": "{candy} de {Zoë} à Sorcière, 100%|Acc.|Arrivée|{Zoë} a perdu\xa0!|+3 {Zoë}|MÁS CŒUR ß|"
    "Touche {back}|0 bonbon à {Zoë}|1 bonbon à {Zoë}|302 bonbons à {Zoë}",
}


def french(changes=()):
    given, catalogue = FRENCH | dict(changes), Catalog("fr", fuzzy=False)
    catalogue.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n > 1);")]
    for text, context, notes in finding.texts_in("game.py", SOURCE):
        first = languages.forms(text)[0]
        string = given[(context, first) if context else first]
        catalogue.add(text, string, [("game.py", 0)], (), notes, context=context or None)
    return catalogue


def speak(language, data=None):
    data = languages.tower_file(french()) if data is None else data
    words.use(SimpleNamespace(open=lambda path: BytesIO(data)), language)


@pytest.fixture(autouse=True)
def _english_again():
    yield
    speak("en")


@pytest.mark.parametrize("language", SHOWN)
@pytest.mark.parametrize("build", [str, simplify])
def test_places_plurals_contexts_and_capitals(language, build):
    speak(language)
    module = {}
    exec(build(SOURCE), module)
    for _ in range(2):  # from the flash, and then from the cache
        assert "|".join(module["texts"]("{Zoë}")) == SHOWN[language]


@pytest.mark.parametrize("build", [str, simplify])
def test_the_same_on_micropython(micropython, tmp_path, build):
    (tmp_path / "fr.bin").write_bytes(languages.tower_file(french()))
    code = f"""{build(SOURCE)}
from moontower import words
class Files:
    open = lambda path: open({str(tmp_path / "fr.bin")!r}, "rb")
for language in "en", "fr":
    words.use(Files, language)
    print("|".join(texts("{{Zoë}}")))
"""
    assert run(micropython, "-c", code).splitlines() == [SHOWN["en"], SHOWN["fr"]]


def test_the_build_leaves_no_name_of_a_place_and_moves_no_line():
    built = simplify(SOURCE)
    assert "thief" not in built
    assert "later(" not in built
    assert built.count("\n") == SOURCE.count("\n")


def test_a_voice_gets_the_spoken_form_and_a_shortened_word_in_full():
    speak("fr")
    assert aloud(words.tr("Tap {back}", spoken="Tap Back") + ".") == "Touche Retour."
    assert aloud(words.tr("Home")) == "Accueil"


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ("%(thief)s vs %(victim)s|%(victim)s contre %(thief)s !", "{cat} contre Zoë !"),
        ("Vol %(thief)s/%(victim)s.|%(thief)s vole %(victim)s", "Zoë vole {cat}"),
        ("%(thief)s/%(victim)s|%(thief)s vole %(victim)s", "Zoë/{cat}"),
    ],
)
def test_a_voice_gets_a_text_with_places_in_full_if_it_has_a_word_to_be_known_by(given, said):
    english = "%(thief)s robs %(victim)s of {candy}, 100%%"
    speak("fr", languages.tower_file(french({english: given})))
    assert aloud(words.tr(english, thief="Zoë", victim="{cat}")) == said
    assert aloud("Vol libre.") == "Vol libre."


def test_a_text_or_a_file_that_is_missing_leaves_english():
    speak("fr")
    assert [words.tr("Room %(n)d" + "!" * n, n=n) for n in range(99)][2] == "Room 2!!"
    assert words.tr("Witch") == "Sorcière"
    speak("de", b"")
    assert words.tr("Witch") == "Witch"


def test_a_hint_reaches_the_translator():
    assert french().get("%(thief)s robs %(victim)s of {candy}, 100%%").auto_comments == [
        "the two are monsters."
    ]


def test_a_place_that_nothing_fills_is_refused():
    with pytest.raises(ValueError, match=r"game\.py: nothing fills who"):
        list(finding.texts_in("game.py", SOURCE + 'tr("%(who)s wins", name=1)'))


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"Witch": ""}, '"Witch" is missing'),
        ({"%(who)s is out": "%(qui)s a perdu"}, "differ in %(qui)s, %(who)s"),
        ({"%(who)s is out": "%(who)d a perdu"}, "differ in %(who)d, %(who)s"),
        ({"a sweet for %(who)s": ("un à %(who)s", "des à %(who)s")}, "differ in %(n)d"),
        ({"Tap {back}": "Touche {retour}"}, "differ in {back}, {retour}"),
        ({"Witch": "Wiedźma"}, 'has "ź", which a font lacks'),
    ],
)
def test_a_faulty_translation_is_named(changes, fault):
    [found] = checking.faults(french(changes), french())
    assert fault in found


def test_the_page_and_the_cards_have_their_texts_found():
    def found(name, source):
        return [(text, context) for text, context, _ in finding.texts_in(name, source)]

    script = 'later("A"); later("B", "b"); `${trc("c", "C")}`;'
    script += 'tr("F", { d: trn("D", "" + "E", n) })'
    assert found("a.js", script) == [("A", ""), ("B", "b"), ("C", "c"), ("F", ""), (("D", "E"), "")]
    page = '<p title="A"> B\n b <i translate="no">C</i> 5</p><!-- D -->'
    assert found("a.html", page) == [("A", ""), ("B b", "")]
    card = 'title = "A"\nkeys = [["shot", "Bank", "B"]]\nsections.C = ["D"]'
    assert found("a.toml", card) == [(letter, "") for letter in "ABCD"]
