#!/usr/bin/python3
"""Prints each system of GxG and PAN 2011 beside our counterpart."""

import json
import re
import subprocess
from pathlib import Path
from statistics import fmean
from typing import Any

EXAMPLES = Path(__file__).resolve().parents[2] / "docs" / "examples" / "pan11"
# The tasks behind each score of a row.
GXG = ("in-.*", "cross-.*")
PAN = ("LargeTest", "SmallTest", r"LargeTest\+", r"SmallTest\+")
VERIFY = tuple(rf"Verify{number}Test\+" for number in (1, 2, 3))

# The published scores are those of the overviews and of PAN's table of runs.
SYSTEMS = (
    ("CapetownMilanoTirana", "ngram-bleaching", GXG, ".564 .549"),
    ("UniOr", "stylometric-trees", GXG, ".535 .498"),
    ("ItaliaNLP, SVM", "ngram-svm", GXG, ".575 .532"),
    ("ItaliaNLP, single-task", "bilstm", GXG, ".538 .562"),
    ("ItaliaNLP, multi-task", "bilstm-multitask", GXG, ".578 .528"),
    ("Tanguy", "rich-maxent", PAN, ".594 .717 .587 .588"),
    ("Kourtis", "self-training.toml", PAN[:2], ".658 .638"),
    ("Kern", "vote-veto.toml", PAN, ".642 .685 .518 .173"),
    ("Luyckx", "word-svm.toml", PAN[:2], ".522 .642"),
    ("Mikros", "ngram-maxent.toml", PAN, ".519 .659 .369 .377"),
    ("Escalante", "bag-of-words.toml", PAN, ".508 .709 .446 .575"),
    ("Vilariño", "rocchio.toml", PAN, ".428 .432 .368 .349"),
    ("Solorio", "cluster-features.toml", PAN[:2], ".148 .440"),
    ("Snider", "", PAN, ".571 .629 .492 .527"),
    ("Ryan", "", PAN, ".255 .311 .216 .254"),
    ("Eriksson", "", PAN, ".221 .372 .201 .331"),
    ("Noecker", "", PAN, ".035 .232 .037 .189"),
    ("Ghosh", "", PAN[:1], ".055"),
    ("Tanguy, rules", "rules", VERIFY, ".143 .133 .125"),
    ("Tanguy, tree", "decision-tree", VERIFY, ".143 .133 .125"),
    ("Kern", "vote-veto.toml", VERIFY, ".500 .286 .000"),
    ("Escalante", "", VERIFY, ".154 .533 .000"),
    ("Mikros", "", VERIFY, ".211 .067 .067"),
    ("Snider", "", VERIFY, ".500 .444 .348"),
    ("Eriksson", "", VERIFY, ".080 .148 .083"),
)


def score_of(result: dict[str, Any]) -> float:
    if result["kind"] == "verification":
        return float(result["verification"]["f1"] or 0)
    return float(result["micro"]["f1"])


def our_scores(program: str, corpus: Path, recipe: str,
               tasks: tuple[str, ...]) -> str:
    path = str(EXAMPLES / recipe) if recipe.endswith(".toml") else recipe
    command = [program, "run", str(corpus), "--recipe", path, "--json"]
    for task in tasks:
        command += ["--task", task.replace("\\", "").replace(".*", "*")]
    printed = subprocess.run(command, stdout=subprocess.PIPE, check=True)
    results = json.loads(printed.stdout)["results"]
    means = (fmean(score_of(result) for result in results
                   if re.fullmatch(task, result["task"])) for task in tasks)
    return " ".join(f"{mean:.3f}".removeprefix("0") for mean in means)


def print_systems(program: str, corpora: Path, only: str) -> None:
    print("| Task | System | Published | Our counterpart | Ours |")
    print("|---|---|---|---|---|")
    for name, recipe, tasks, published in SYSTEMS:
        kind = {GXG: "GxG", VERIFY: "Verification"}.get(tasks, "Attribution")
        if not re.search(only, f"{kind} {name} {recipe}"):
            continue
        corpus = corpora / ("gxg" if tasks == GXG else "pan11")
        ours = recipe and our_scores(program, corpus, recipe, tasks)
        cells = [kind, name, published.replace(" ", " / "),
                 f"`{recipe}`" if recipe else "None", ours.replace(" ", " / ")]
        print("|", " | ".join(cells), "|", flush=True)
