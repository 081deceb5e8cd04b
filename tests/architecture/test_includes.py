"""Every #include follows the dependency order."""

import os
import re
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# What each folder of src/ may include besides itself. A row names only rows above it, so there is no cycle.
USES = {
    "core": "",
    "runtime": "",
    "marks": "core runtime",
    "kernel": "core",
    "search": "core kernel marks runtime",
    "rules": "core search runtime",
    "logic": "core search rules runtime",
    "formats": "core search rules",
    "read": "core runtime search rules formats",
    "symmetry": "core runtime kernel search rules formats read",
    "generate": "core search rules logic runtime symmetry",
    "answers": "core runtime search rules logic generate symmetry formats",
    "draw": "core rules formats",
    "report": "core search rules logic generate symmetry formats answers draw",
    "print": "core rules formats draw",
    "scan": "core search",
    # From here on, the library is used through its public headers alone.
    "operations": "api",
    "usage": "api operations",
    "cli": "api operations usage runtime",
    "helper": "api operations usage cli scan",
    "server": "api operations usage runtime",
    "c": "api operations runtime",
    "packaging": "usage",
}
# A public header counts as the module that implements it: the one of its name, unless it is listed here.
IMPLEMENTED_BY = {name: "core" for name in ("batch", "control", "puzzle", "result", "technique", "version")}
IMPLEMENTED_BY |= {
    "scan": "core",
    "solve": "search",
    "geometry": "rules",
    "variants": "rules",
    "listing": "search",
    "variants_generate": "generate",
    "collect": "generate",
    "canon": "symmetry",
    "datasets": "symmetry",
    "variants_text": "formats",
    "variants_batch": "formats",
    "check": "answers",
    "level": "answers",
    "variants_answers": "answers",
    "variants_logic": "answers",
    "source": "read",
    "text": "read",
    "write": "report",
    "pencilmark": "api",
}
# The only folders that may include each library.
LIBRARIES = {
    "tbb": "runtime",
    "oneapi": "runtime",
    "hwy": "kernel",
    "boost": "server",
    "cairo-pdf.h": "print",
    "pango": "print",
    "fontconfig": "print",
    "zlib.h": "read print",
    "uchardet": "read",
    "png.h": "scan",
    "jpeglib.h": "scan",
    "jerror.h": "scan",
    "webp": "scan",
    "expat.h": "read",
    "yaml.h": "read",
    "rapidjson": "formats read report operations server",
}
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')


def module_of(path):
    if path.name == "pencilmark.h":
        return "c"
    if path.parts[0] == "include":
        return IMPLEMENTED_BY.get(path.stem, path.stem)
    if path.name == "main.cpp" and path.parts[1] in ("print", "scan"):
        return "helper"
    return "usage" if path.parts[2] == "usage" else path.parts[1]


def resolve(root, source, bracket, name):
    """The project's file that an #include names, as the compiler would find it."""
    for folder in [source.parent] * (bracket == '"') + [Path("src"), Path("include")]:
        path = Path(os.path.normpath(folder / name))
        if (root / path).is_file():
            return path
    return None


def allowed(source, name, target):
    module, public = module_of(source), source.parts[0] == "include"
    if target is None:
        is_standard = re.fullmatch(r"[a-z_]+|std(def|int)\.h", name)
        return is_standard if public else module in LIBRARIES.get(name.split("/")[0], module).split()
    if target.parts[0] not in ("include", "src") or (public and target.parts[0] != "include"):
        return False
    uses = [module, *USES.get(module, "").split()]
    if target.parts[0] == "include" and "api" in uses:
        return True
    return module_of(target) in uses


def sources(root):
    for top in ("include", "src"):
        for folder, below, names in os.walk(root / top):
            below[:] = [name for name in below if name != "node_modules"]
            paths = (Path(folder, name).relative_to(root) for name in names)
            yield from (path for path in paths if path.suffix in (".cpp", ".hpp", ".h", ".inc"))


def violations(root):
    found = []
    for source in sorted(sources(root)):
        if module_of(source) not in [*USES, "api"]:
            found.append(f"{source}: its module has no place in the order")
        for number, line in enumerate((root / source).read_text().splitlines(), 1):
            if (match := INCLUDE.match(line)) and not allowed(
                source, match[2], resolve(root, source, *match.groups())
            ):
                found.append(f"{source}:{number}: may not include {match[2]}")
    return found


class IncludesTest(unittest.TestCase):
    def test_the_tree_follows_the_order(self):
        self.assertIn(Path("src/kernel/planes/engine.cpp"), sources(ROOT))
        self.assertEqual("\n".join(violations(ROOT)), "")

    def test_the_order_has_no_cycle(self):
        above = {"api"}
        for module, uses in USES.items():
            self.assertLessEqual(set(uses.split()), above)
            above.add(module)

    def judge(self, source, line):
        headers = ["src/search/search.hpp", "src/core/units.hpp", "src/usage/help.hpp", "src/cli/sink.hpp"]
        headers += ["include/pencilmark/solve.hpp", "include/pencilmark/pencilmark.hpp", "tests/oracle.hpp"]
        with tempfile.TemporaryDirectory() as root:
            for name, text in [(header, "") for header in headers] + [(source, line)]:
                Path(root, name).parent.mkdir(parents=True, exist_ok=True)
                Path(root, name).write_text(text)
            return violations(Path(root))

    def test_planted_faults_are_found(self):
        for source, line in (
            ("src/core/a.cpp", '#include "search/search.hpp"'),
            ("src/core/a.cpp", '#include "../search/search.hpp"'),
            ("src/core/a.cpp", " #  include <search/search.hpp>"),
            ("src/core/a.cpp", '#include "../../tests/oracle.hpp"'),
            ("src/marks/a.hpp", '#include "pencilmark/solve.hpp"'),
            ("src/logic/deep/a.cpp", '#include "pencilmark/pencilmark.hpp"'),
            ("src/search/a.cpp", "#include <oneapi/tbb/task_group.h>"),
            ("src/server/a.cpp", '#include "cli/sink.hpp"'),
            ("src/operations/usage/a.cpp", '#include "cli/sink.hpp"'),
            ("src/operations/a.cpp", '#include "core/units.hpp"'),
            ("src/cli/a.cpp", '#include "search/search.hpp"'),
            ("src/unlisted/a.cpp", ""),
            ("include/pencilmark/logic.hpp", '#include "core/units.hpp"'),
            ("include/pencilmark/logic.hpp", "#include <unistd.h>"),
            ("include/pencilmark/puzzle.hpp", '#include "solve.hpp"'),
        ):
            with self.subTest(source=source, line=line):
                self.assertEqual([fault.split(":")[0] for fault in self.judge(source, line)], [source])

    def test_rightful_includes_pass(self):
        for source, line in (
            ("src/logic/a.cpp", '#include "pencilmark/solve.hpp"'),
            ("src/runtime/a.cpp", "#include <oneapi/tbb/task_group.h>"),
            ("src/server/a.cpp", '#include "operations/usage/help.hpp"'),
            ("include/pencilmark/logic.hpp", "#include <string_view>"),
        ):
            self.assertEqual(self.judge(source, line), [])
