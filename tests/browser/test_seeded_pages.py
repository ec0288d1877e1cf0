"""The tests' pages are seeded, and still never repeat an id."""

DRAW = "String(crypto.getRandomValues(new Uint8Array(8)))"


def test_a_reload_a_second_tab_and_a_second_device_repeat_nothing(visit):
    page = visit()
    assert "native code" not in page.evaluate("String(crypto.getRandomValues)")
    tab = page.context.new_page()
    tab.goto(page.url)
    drawn = [each.evaluate(DRAW) for each in (page, tab, visit())]
    page.reload()
    assert len({*drawn, page.evaluate(DRAW)}) == 4


def test_a_page_and_the_server_agree_on_the_day(visit, server):
    player = server.api("/players", {"name": "Ann", "face": "cow"})
    day = visit().evaluate("new Date().toISOString().slice(0, 10)")
    assert day == server.api("/daily", {}, player["token"])["day"]


def test_a_time_that_a_test_sets_holds_in_a_second_tab(visit):
    page = visit()
    page.clock.set_fixed_time(1_000_000)
    tab = page.context.new_page()
    tab.goto(page.url)
    assert tab.evaluate("Date.now()") == 1_000_000_000


def test_a_time_that_a_test_installs_runs_on_after_a_reload(visit):
    page = visit()
    page.clock.install(time=0)
    page.reload()
    assert 0 < page.evaluate("Date.now()") < 3_600_000
