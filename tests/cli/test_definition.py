"""A puzzle as data, as an app or a data frame sends it back."""

import json

from program import ProgramTest, run
from shapes import definition

CAGE = {"kind": "cage", "cells": ["r1c1", "r1c2"], "value": 3}


def converted(text):
    return json.loads(run("convert", "-f", "json", stdin=text).stdout)


class DefinitionTest(ProgramTest):
    def test_whole_numbers_may_have_a_point(self):
        regions = [0, 0, 1, 1] * 2 + [2, 2, -1, -1] * 2
        for plain in definition(4, [CAGE], givens="1", regions=regions), definition(9, [CAGE], "r1c1 r7c7", "1"):
            pointed = json.dumps(json.loads(plain, parse_int=float))
            self.assertIn('"value": 3.0', pointed)
            self.assertEqual(converted(pointed)["definition"], converted(plain)["definition"])

    def test_a_kind_may_have_any_case(self):
        self.assertEqual(converted(definition(4, [CAGE | {"kind": " Cage "}]))["definition"]["rules"], [CAGE])

    def test_a_faulty_rule_is_named_with_its_cause(self):
        for rule, code, cause in (
            ({"cells": ["r1c1"]}, "malformed", 'rules[1] has no "kind"'),
            (CAGE | {"kind": "fog"}, "unsupported-rule", 'rules[1] is of the unknown kind "fog"'),
            (CAGE | {"product": 2}, "unsupported-rule", 'rules[1] has the unknown member "product"'),
            (CAGE | {"value": 3.5}, "malformed", 'the value of rules[1] must be a whole number, not "3.5"'),
            (CAGE | {"cells": ["r5c1"]}, "malformed", 'rules[1] has the cell "r5c1", which is outside the grid'),
        ):
            with self.subTest(cause):
                record = converted(definition(4, [CAGE, rule]))
                self.assertEqual((record["code"], record["error"]), (code, cause))
