#!/usr/bin/python3
"""Prints how default and ngram-svm score on the published corpora.

Every interval is the middle 95% of the score over resamplings of each task's
test documents, except that a count of documents has Wilson's.
"""

import argparse
import csv
import json
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import fmean, quantiles
from typing import Any

from systems import print_systems

SYSTEMS = ("default", "ngram-svm")
OUTSIDER = "Someone else"
RESAMPLINGS = 1000

Result = dict[str, Any]
# Documents by their true and their predicted class.
Confusion = Counter[tuple[str, str]]
Measure = Callable[[Confusion], float]


def confusion_of(result: Result) -> Confusion:
    table = result["confusion"]
    return Counter({(true, predicted): count
                    for true, row in zip(table["true"], table["counts"])
                    for predicted, count in zip(table["predicted"], row)
                    if count > 0})


def accuracy(cells: Confusion) -> float:
    return sum(n for (t, p), n in cells.items() if t == p) / cells.total()


def micro_f1(cells: Confusion) -> float:
    """PAN 2011's: an outsider earns nothing, and is no answer."""
    right = sum(n for (t, p), n in cells.items() if t == p != OUTSIDER)
    answered = sum(n for (_, p), n in cells.items() if p != OUTSIDER)
    return 2 * right / (answered + cells.total())


def macro_f1(cells: Confusion) -> float:
    """Over the true classes, leaving out the outsiders."""
    true: Counter[str] = Counter()
    predicted: Counter[str] = Counter()
    for (t, p), count in cells.items():
        true[t] += count
        predicted[p] += count
    return fmean(2 * cells[name, name] / (true[name] + predicted[name])
                 for name in true if name != OUTSIDER)


def short(value: float) -> str:
    return f"{value:.3f}".removeprefix("0")


def mean_of(measure: Measure) -> Callable[[list[Result]], str]:
    def cell(results: list[Result]) -> str:
        tasks = [confusion_of(result) for result in results]
        documents = [list(task.elements()) for task in tasks]
        generator = random.Random(1)
        cuts = quantiles(
            [fmean(measure(Counter(generator.choices(each, k=len(each))))
                   for each in documents) for _ in range(RESAMPLINGS)], n=40)
        value = fmean(map(measure, tasks))
        return f"{short(value)} [{short(cuts[0])}, {short(cuts[-1])}]"
    return cell


def count_right(results: list[Result]) -> str:
    [result] = results
    low, high = map(short, result["accuracy_interval"])
    total = result["documents"]
    return f"{total - result['errors']} of {total} [{low}, {high}]"


@dataclass(frozen=True)
class Row:
    name: str
    arguments: tuple[str, ...]
    cell: Callable[[list[Result]], str]
    tasks: str = ".*"


def federalist(source: Path, table: Path, with_disputed: bool) -> str:
    """Writes the papers as a table, with the disputed ones as Madison's."""
    with table.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["text", "author"] + ["split"] * with_disputed)
        for paper in sorted(source.glob("*/*")):
            text, author = paper.read_text("utf-8"), paper.parent.name
            if author != "disputed":
                writer.writerow([text, author] + ["train"] * with_disputed)
            elif with_disputed:
                writer.writerow([text, "Madison", "test"])
    return str(table)


def rows(corpora: Path, work: Path) -> Iterator[Row]:
    def source(name: str, *options: str) -> tuple[str, ...]:
        return (str(corpora / name), *options)

    papers = corpora / "federalist"
    for name in ("pan18-training", "pan19-ten"):
        yield Row(f"{name}, mean macro F1 (development)",
                  source(f"{name}.tar.xz"), mean_of(macro_f1))
    yield Row("Federalist, known papers, cross-validated (development)",
              (federalist(papers, work / "known.csv", False),), count_right)
    yield Row("British fiction, cross-validated (development)",
              source("british-fiction.tar.xz"), count_right)
    yield Row("Federalist, disputed papers given to Madison",
              (federalist(papers, work / "all.csv", True),), count_right)
    for task in ("LargeTest", "SmallTest", "LargeTest+", "SmallTest+"):
        yield Row(f"PAN 2011 {task}, micro F1", source("pan11"),
                  mean_of(micro_f1), re.escape(task))
    for setting, name, measure in (("in", "accuracy", accuracy),
                                   ("cross", "accuracy", accuracy),
                                   ("cross", "macro F1", macro_f1)):
        yield Row(f"GxG {setting}-genre, mean {name}", source("gxg"),
                  mean_of(measure), f"{setting}-.*")
    for name, options in (("tweeteval-emotion", ()),
                          ("ironita", ("--target", "irony"))):
        yield Row(f"{name}, macro F1", source(name, *options),
                  mean_of(macro_f1), "test")


@cache
def results_of(program: str, arguments: tuple[str, ...]) -> list[Result]:
    command = [program, "run", *arguments, "--json"]
    for system in SYSTEMS:
        command += ["--recipe", system]
    finished = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    if finished.returncode != 0:
        return []
    return list(json.loads(finished.stdout)["results"])


def main() -> int:
    parser = argparse.ArgumentParser("scripts/results", description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--only", default="", metavar="NAME",
                        help="a regular expression for the rows to print")
    parser.add_argument("--program", required=True)
    parser.add_argument("--systems", action="store_true",
                        help="print the shared tasks' systems instead")
    options = parser.parse_args()
    if options.systems:
        print_systems(options.program, options.corpora, options.only)
        return 0

    complete = True
    print("| Corpus and score |", " | ".join(f"`{s}`" for s in SYSTEMS), "|")
    print("|---|---|---|")
    with tempfile.TemporaryDirectory() as work:
        for row in rows(options.corpora, Path(work)):
            if not re.search(options.only, row.name):
                continue
            cells = [row.name]
            for system in SYSTEMS:
                own = [result for result
                       in results_of(options.program, row.arguments)
                       if result["system"] == system
                       and re.fullmatch(row.tasks, result["task"])]
                cells.append(row.cell(own) if own else "not run")
                complete = complete and bool(own)
            print("|", " | ".join(cells), "|", flush=True)
    return 0 if complete else 1


if __name__ == "__main__":
    sys.exit(main())
