"""Whether today's output keeps the promise of a recorded one.

Text must be the same bytes, but for two freedoms: a JSON object may gain members, and ANY in a recording
stands for words within one line that are free to change.
"""

import json
import re

ANY = "«any»"
# The members and columns that hold sentences for people.
WORDED = ("error", "note", "text", "where", "name")


def unworded(text):
    return re.sub(rf'"({"|".join(WORDED)})":"(?:[^"\\]|\\.)+"', rf'"\1":"{ANY}"', text)


class Members(list):
    """A JSON object, as its names and values in order."""


def parse(line):
    """Numbers keep their spelling, since 1.0 and 1 are different types to most readers."""

    def number(text):
        return ("number", text)

    return json.loads(line, object_pairs_hook=Members, parse_int=number, parse_float=number)


def same_words(recorded, actual):
    return re.fullmatch(".+".join(map(re.escape, recorded.split(ANY))), actual) is not None


def same_value(recorded, actual):
    if type(recorded) is not type(actual):
        return False
    if isinstance(recorded, Members):
        names = [name for name, _ in recorded]
        kept = [[name, value] for name, value in actual if name in names]
        return same_value([list(member) for member in recorded], kept)
    if isinstance(recorded, list):
        return len(recorded) == len(actual) and all(map(same_value, recorded, actual))
    return same_words(recorded, actual) if isinstance(recorded, str) else recorded == actual


def same_line(recorded, actual):
    if not (recorded.startswith('{"') and actual.startswith('{"')):
        return same_words(recorded, actual)
    old, new = parse(recorded), parse(actual)
    return recorded == actual if old == new else same_value(old, new)


def same_text(recorded, actual):
    old, new = recorded.split("\n"), actual.split("\n")
    return len(old) == len(new) and all(map(same_line, old, new))


def same(recorded, actual):
    """A recorded dictionary names what must match, and a recorded list what must be among those seen."""
    if isinstance(recorded, dict):
        return isinstance(actual, dict) and all(same(recorded[key], actual.get(key)) for key in recorded)
    if isinstance(recorded, list):
        return isinstance(actual, list) and all(any(same(old, new) for new in actual) for old in recorded)
    if isinstance(recorded, str):
        return isinstance(actual, str) and same_text(recorded, actual)
    return recorded == actual


def show(seen):
    return "".join(f"--- {key}\n{value}\n" for key, value in seen.items())


def check(test, recording, observations):
    """Fails `test` once for each case that differs."""
    test.assertEqual(list(recording), list(observations), "the cases are not those that were recorded")
    for case, recorded in recording.items():
        with test.subTest(case):
            if not same(recorded, observations[case]):
                test.fail(f"\n=== The release\n{show(recorded)}=== This build\n{show(observations[case])}")
