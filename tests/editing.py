"""Reads the card editor's form as a browser would send it."""

from html.parser import HTMLParser


class _Form(HTMLParser):
    def __init__(self):
        super().__init__()
        self.fields, self.open, self.in_template = {}, None, False

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.in_template |= tag == "template"
        if self.in_template:
            return
        if tag == "option" and "selected" in given:
            self.fields[self.select] = given["value"]
        elif "." in given.get("name", "") or given.get("name") == "base":
            self.select, self.fields[given["name"]] = given["name"], given.get("value", "")
            self.open = given["name"] if tag == "textarea" else None

    def handle_data(self, text):
        if self.open:
            self.fields[self.open] += text

    def handle_endtag(self, tag):
        self.open, self.in_template = None, self.in_template and tag != "template"


def form_of(page):
    form = _Form()
    form.feed(page)
    return form.fields


def opened(staff, card_id="mill"):
    return form_of(staff.get(f"/staff/cards/edit?card={card_id}").text)
