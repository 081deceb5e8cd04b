"""The reduced build that a first ./dev run makes."""

import json

from delivered import ROOT, FolderTest, sh


class QuickTest(FolderTest):
    def compiled_after(self, *options):
        sh("cmake", "-S", ROOT, "-B", self.folder, *options)
        return "\n".join(
            entry["command"] for entry in json.loads((self.folder / "compile_commands.json").read_text())
        )

    def test_holds_for_one_configuration(self):
        plain = ("-DPENCILMARK_TESTS=OFF", "-DPENCILMARK_SERVER=OFF")
        quick = self.compiled_after("-DPENCILMARK_SCOPE=quick", *plain)
        self.assertNotIn("unity_print", quick)
        self.assertRegex(quick, r"-O1 [^\n]*unity_logic")
        whole = self.compiled_after()
        self.assertIn("unity_print", whole)
        self.assertRegex(whole, r"-O2 [^\n]*unity_logic")
