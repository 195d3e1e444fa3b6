"""The pages in Chromium, by keyboard alone."""

import threading

import pytest
from werkzeug.serving import make_server

from tests.concordance.corpora import prose
from tests.report.browsing import chromium


@pytest.fixture(scope="module")
def address(app):
    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield f"http://127.0.0.1:{server.server_port}/"
    server.shutdown()


def tab_to(page, selector):
    for _ in range(60):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    pytest.fail(f"the keyboard does not reach {selector}")


def enter(page, selector, typed=""):
    """Returns the next page's text, which must fit the screen."""
    tab_to(page, selector)
    page.keyboard.insert_text(typed)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    return page.inner_text("main")


def test_a_linguist_searches_reads_and_pastes_on_a_phone(address, app):
    with chromium() as page:
        faults = []
        page.on("console", lambda message: faults.append(message.text))
        page.on("dialog", lambda dialog: faults.append(dialog.message))
        page.on("request", lambda sent: sent.url.startswith(address) or faults.append(sent.url))
        page.set_viewport_size({"width": 390, "height": 800})
        page.goto(f"{address}?token={app.config['TOKEN']}")

        assert "in 8 of 10 texts" in enter(page, "[name=pattern]", "o meu")
        expected = sum(prose([n, ord("B")], 50, 0.3).count("O meu") for n in range(4))
        assert f"{expected} matches in 4 of 5 texts" in enter(page, "[name=value]", "BP")
        assert page.locator(".matches li").first.locator(".stressed span").all_inner_texts() == [
            "meu"
        ]
        tab_to(page, "a[download]")
        with page.expect_download() as download:
            page.keyboard.press("Enter")
        assert len(download.value.path().read_text("utf-8-sig").splitlines()) == expected + 1
        assert "Matches 26 to 50" in enter(page, "[rel=next]")

        enter(page, ".source")
        assert page.locator(":target .written").all_inner_texts()[:2] == ["O", "meu"]

        enter(page, "nav a[href^='/passage']")
        page.keyboard.insert_text(f"O Wilkinson comeu. {prose(9)}")
        shown = enter(page, "form button")
        assert page.input_value("[readonly]") == "Wilkinson,wil.kin.son,2,"
        assert "Syllables per prosodic word" in shown
        assert "Placed" in shown
        assert faults == []


def test_the_form_loses_nothing_and_back_shows_a_search_with_its_results(address, app):
    with chromium() as page:
        page.goto(f"{address}?token={app.config['TOKEN']}")

        def after(action, *arguments):
            with page.expect_navigation():
                action(*arguments)
            return page.inner_text("#results")

        page.fill("[name=pattern]", "o meu")
        page.fill("[name=of]", "meu")
        page.select_option("[name=column]", "town")
        assert "of 3 texts" in after(page.click, "button:text('Évora')")
        assert "%" in page.inner_text(".rate")

        page.fill("[name=pattern]", "[13]3")
        page.fill("[name=of]", "")
        page.select_option("[name=column]", "group")
        page.fill("[name=value]", "PB")
        assert "of 3 texts" in after(page.press, "[name=value]", "Enter")
        page.fill("[name=value]", "bp")
        assert "of 1 text" in after(page.press, "[name=value]", "Enter")
        assert "of 0 texts" in after(page.select_option, "[name=corpus]", "shipped")
        assert page.locator(".filters button").count() == 2

        for _ in range(3):
            page.go_back()
        assert page.input_value("[name=pattern]") == "o meu"
        assert page.inner_text(".meaning code") == "o meu"

        page.goto(f"{address}passage")
        page.fill("textarea", "O menino comeu.")
        after(page.select_option, "[name=corpus]", "shipped")
        assert page.input_value("textarea") == "O menino comeu."
