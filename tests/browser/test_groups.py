"""A family's group, from its link to its standings."""

import re

from playwright.sync_api import expect

from tests.browser.driving import (
    SMALL_PHONE,
    assert_accessible,
    button,
    choose_from_menu,
    close_sheet,
    sheet,
)
from tests.browser.families import (
    bring,
    device_of,
    family,
    names_on,
    play_match,
    play_the_daily_row,
)


def note(page, title):
    return page.get_by_role("region", name=title)


def test_a_group_is_made_joined_by_link_invited_to_a_table_and_left(visit, server):
    ann = visit(network_errors=True)
    ann.get_by_role("link", name="Family and friends").click()
    ann.get_by_label("Your name").fill("Ann")
    ann.get_by_label("The group's name").fill("<b>Barn</b> & co")
    button(ann, "Start the group").click()
    button(note(ann, "Just you so far"), "Add people").click()
    link = ann.get_by_role("textbox").input_value()
    expect(ann.locator(".invite-qr")).to_be_visible()
    close_sheet(ann)
    path, old = re.search(r"(/g/\w+)#(invite=.+)", link).groups()

    bo = visit(path, size=SMALL_PHONE, network_errors=True)
    expect(bo.get_by_role("main")).to_contain_text("Only its members")
    bo.goto(f"{path}#{old}).")
    expect(note(bo, "<b>Barn</b> & co")).to_contain_text("One player")
    bo.get_by_label("Your name").fill("Bo")
    button(bo, "Join").click()
    expect(bo.get_by_role("list", name="Members")).to_have_text("AnnBo")
    expect(bo).to_have_url(server.url + path)
    button(note(bo, "Keep your place"), "Not now").click()
    expect(note(bo, "Keep your place")).to_have_count(0)

    ann.reload()
    ann.get_by_role("radio", name="Cows & Chickens").check()
    button(ann, "Invite all to play").click()
    expect(ann).to_have_url(re.compile("/t/"))
    bo.get_by_role("link", name="Home").click()
    bo.get_by_role("link", name="Ann invites you to Cows & Chickens").click()
    expect(bo).to_have_url(ann.url)
    assert server.api(f"/tables/{ann.url.rpartition('/')[2]}")["settings"]["rules"]["equal_rounds"]

    ann.goto(path)
    choose_from_menu(ann, "Options for Bo")
    button(ann, "Remove Bo").click()
    button(sheet(ann), "Remove").click()
    expect(button(ann, "Options for Bo")).to_have_count(0)
    close_sheet(ann)
    stranger = visit(f"{path}#{old}", network_errors=True)
    expect(stranger.get_by_role("main")).to_contain_text("no longer works")
    button(ann, "Add people").first.click()
    link = ann.get_by_role("textbox").input_value()
    button(ann, "Renew the link").click()
    button(sheet(ann), "Renew the link").click()
    expect(ann.get_by_role("textbox")).not_to_have_value(link)
    new = ann.get_by_role("textbox").input_value().partition("#")[2]
    close_sheet(ann)
    bo.goto(link)
    expect(bo.get_by_role("main")).to_contain_text("no longer works")
    bo.goto(f"{path}#{new}")
    button(bo, "Join").click()
    choose_from_menu(bo, "Leave the group")
    button(sheet(bo), "Leave the group").click()
    expect(note(bo, "Start a group")).to_be_visible()
    expect(note(bo, "Your groups")).to_have_count(0)

    bo.context.set_offline(True)
    expect(bo.get_by_role("main")).to_contain_text("A group needs its server")
    bo.context.set_offline(False)
    expect(note(bo, "Start a group")).to_be_visible()


def test_standings_rivals_replays_the_daily_row_and_a_scorepad(visit, server):
    path, (ann, bo, cy) = family(server, "Ann", "Bo", "Cy")
    for winner, loser in ((bo, ann), (bo, ann), (ann, bo)):
        play_match(server, winner, loser)
    play_the_daily_row(server, bo)
    writer = f"player.{ann['token']}"
    pad = server.api("/pads", {"kind": "cowbell", "names": ["ann", "Grandad"]}, writer)
    entry = {"type": "game", "winner": 1, "hands": [5, 0]}
    put = {"version": 1, "edit": {"type": "put", "index": 0, "entry": entry}}
    server.api(f"/pads/{pad['id']}/edits", put, writer)
    page = visit(path, stored=device_of(ann), network_errors=True)

    rows = note(page, "Who's ahead").get_by_role("listitem")
    expect(rows).to_have_text(["BoWon 2 of 3", "AnnWon 1 of 3"])
    expect(note(page, "Today's row")).to_contain_text("No peeking")
    assert_accessible(page)
    button(page, "The month before").click()
    expect(note(page, "Who's ahead")).to_contain_text("Nobody played that month")
    page.get_by_role("radio", name="All time").check()
    expect(rows.first).to_have_text(re.compile(r"BoWon 2 of 310\d\drating"))
    rows.last.get_by_role("button").click()
    expect(sheet(page)).to_contain_text("Ann trails Bo by 1 to 2.")
    close_sheet(page)
    button(page, "Replay: Ann beat Bo").click()
    expect(page).to_have_url(re.compile("/r/"))
    play_the_daily_row(server, ann)
    page.go_back()
    expect(note(page, "Today's row").get_by_role("link")).to_have_count(2)

    choose_from_menu(page, "Count a scorepad's games")
    button(page, "ann and Grandad", exact=False).click()
    expect(page.get_by_label("ann", exact=True)).to_have_value(ann["id"])
    page.get_by_label("Grandad").select_option(label="Cy")
    button(page, "Count its games").click()
    button(page, "Scorepad: Cy beat Ann").click()
    page.get_by_role("link", name="Open the scorepad").click()
    expect(page).to_have_url(re.compile("/pad/"))
    with page.expect_response(re.compile(r"/groups/\w+/pads$")) as entered:
        choose_from_menu(page, "Start the next pad")
    assert entered.value.json().items() >= {"players": [ann["id"], cy["id"]], "games": 0}.items()

    page.goto(path)
    button(page, "Scorepad: Cy beat Ann").click()
    for _ in "12":
        button(sheet(page), "Take its games out").click()
    expect(note(page, "Latest games").get_by_role("listitem")).to_have_count(3)


def test_a_members_name_is_asked_about_and_a_second_player_joins_from_one_device(visit, server):
    path, (ann,) = family(server, "Ann")
    laptop = visit(path, stored=device_of(ann))
    expect(note(laptop, "Keep your place")).to_be_visible()
    assert_accessible(laptop)
    button(laptop, "Recovery phrase").click()
    button(laptop, "Make a phrase").click()
    phrase = sheet(laptop).get_by_role("textbox").input_value()
    close_sheet(laptop)
    expect(note(laptop, "Keep your place")).to_have_count(0)
    button(laptop, "Add people").first.click()
    link = laptop.get_by_role("textbox").input_value()

    phone = visit(link[link.index("/g/") :], network_errors=True)
    phone.get_by_label("Your name").fill("ann ")
    assert_accessible(phone)
    button(phone, "Join").click()
    expect(sheet(phone)).to_contain_text("Someone called Ann is in this group already")
    assert_accessible(phone)
    button(phone, "Yes, bring me to this device").click()
    bring(phone, phrase)
    members = phone.get_by_role("list", name="Members")
    expect(members).to_have_text("Ann")
    assert names_on(phone) == ["Ann"]

    phone.goto("/")
    phone.goto(link[link.index("/g/") :])
    button(phone, "Join as someone else").click()
    phone.get_by_label("Your name").fill("Bo")
    button(phone, "Join").click()
    expect(sheet(phone)).to_contain_text("Nobody called Bo plays on this device yet")
    assert_accessible(phone)
    button(phone, "A new player").click()
    expect(members).to_have_text("AnnBo")
    assert names_on(phone) == ["Ann", "Bo"]

    other = visit(link[link.index("/g/") :], network_errors=True)
    other.get_by_label("Your name").fill("Bo")
    button(other, "Join").click()
    button(other, "No, I'm someone else").click()
    expect(other.get_by_role("list", name="Members")).to_have_text("AnnBoBo")


def test_an_owner_approves_names_and_promotes_a_newcomer_and_exports(visit, server):
    path, (owner, second) = family(server, "Ann", "Cy")
    play_match(server, owner, second)
    ann = visit(path, size=SMALL_PHONE, stored=device_of(owner))
    button(ann, "Add people").click()
    ann.get_by_role("checkbox", name="Approve newcomers").click()
    expect(sheet(ann)).to_contain_text("can ask to join")
    bo = visit(ann.get_by_role("textbox").input_value(), network_errors=True)
    bo.get_by_label("Your name").fill("xX_Bo")
    button(bo, "Ask to join").click()
    expect(bo.get_by_role("main")).to_contain_text("You have asked to join")

    ann.goto(path)
    button(ann, "Let xX_Bo in").click()
    choose_from_menu(ann, "Options for xX_Bo")
    sheet(ann).get_by_role("checkbox", name="Owns the group").click()
    expect(sheet(ann).get_by_role("checkbox")).to_be_checked()
    ann.get_by_label("Name in this group").fill("Bo")
    button(sheet(ann), "Save").click()
    expect(sheet(ann)).to_contain_text("Own name: xX_Bo")

    bo.reload()
    expect(bo.get_by_role("list", name="Members")).to_have_text("AnnCyBo")
    with bo.expect_download() as saved:
        button(bo, "Export for a spreadsheet").click()
    assert saved.value.path().read_bytes().startswith('\ufeff"Game"'.encode())
