"""The first frame in German and in a mod's language, beside English in the same run.

python -m tests.benchmarks.languages
"""

import os
import shutil
import tempfile
from statistics import median

from gah.folders import cache_folder
from gah.packs.languages.po_files import spell_po
from tests.benchmarks.app import GAH, saved_at, start_of
from tests.packs.translations import write_language
from tests.text.catalogues import every_entry

STARTS = 9
AIM = 1.1


def cost_of(arguments, language):
    os.environ["GAH_LANGUAGE"] = language
    return start_of(arguments, "q ")[:2]


def compare(name, arguments, language, before=lambda: None):
    """Each start follows one in English, and the figure is the median of their ratios."""
    cost_of(arguments, language)  # which writes the bytecode
    ratios = []
    for _ in range(STARTS):
        before()
        english, other = cost_of(arguments, "en"), cost_of(arguments, language)
        ratios.append([ours / theirs for ours, theirs in zip(other, english, strict=True)])
    wall, cpu = map(median, zip(*ratios, strict=True))
    print(f"{name:44}{wall:.2f}x (CPU {cpu:.2f}x)  {'' if wall <= AIM else f'over {AIM}x'}")


def main():
    with tempfile.TemporaryDirectory() as home:
        os.environ["GAH_HOME"] = home
        game = saved_at(7, 0)
        compare("German, four modules in round 7", game, "de")
        compare("German, the title", [GAH], "de")
        write_language(spell_po(every_entry(), "nl"), "nl.po")
        compare("The same words from a mod, four modules", game, "nl")
        compare("The same, just after an edit", game, "nl", lambda: shutil.rmtree(cache_folder()))


if __name__ == "__main__":
    main()
