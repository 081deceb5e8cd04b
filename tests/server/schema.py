"""Checks a value against the part of JSON Schema that the API's description uses.

It is stricter in two ways: a keyword it does not know is an error, and so is a key that the schema of an
object does not describe.
"""

import re

TYPES = {
    "object": [dict],
    "array": [list],
    "string": [str],
    "integer": [int],
    "number": [int, float],
    "boolean": [bool],
    "null": [type(None)],
}


def resolve(document, node):
    if "$ref" not in node:
        return node
    target = document
    for name in node["$ref"].split("/")[1:]:
        target = target[name]
    return target


def faults(document, schema, value, place="value"):
    schema = resolve(document, schema)
    names = schema.get("type", list(TYPES))
    if not any(type(value) in TYPES[name] for name in ([names] if isinstance(names, str) else names)):
        return [f"{place} is not of type {names}"]
    found = []
    for keyword, rule in schema.items():
        if keyword == "items":
            found += [
                f for i, item in enumerate(value) for f in faults(document, rule, item, f"{place}[{i}]")
            ]
        elif keyword == "properties":
            for key, item in value.items():
                found += (
                    faults(document, rule[key], item, f"{place}.{key}")
                    if key in rule
                    else [f"{place}.{key}?"]
                )
        elif not holds(document, keyword, rule, value):
            found.append(f"{place} breaks {keyword}: {rule}")
    return found


def holds(document, keyword, rule, value):
    if keyword in ("type", "description", "additionalProperties"):
        return True
    return {
        "required": lambda: set(rule) <= set(value),
        "enum": lambda: value in rule,
        "pattern": lambda: re.search(rule, value),
        "minimum": lambda: isinstance(value, str) or value >= rule,
        "maximum": lambda: value <= rule,
        "exclusiveMinimum": lambda: value > rule,
        "minItems": lambda: len(value) >= rule,
        "maxItems": lambda: len(value) <= rule,
        "oneOf": lambda: sum(not faults(document, choice, value) for choice in rule) == 1,
    }[keyword]()
