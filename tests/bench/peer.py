#!/usr/bin/python3
"""The ngram-svm recipe in scikit-learn: the peer that scripts/bench times.

It reads the raw files, counts n-grams once for all tasks, and keeps every
core busy. Each task's vocabulary and idf come from its training documents.
Only the tokens differ from Ductus's: an emoji of several code points is
several tokens here.
"""

import argparse
import json
import multiprocessing
import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar, cast

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, hstack
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.svm import LinearSVC

MIN_DOCUMENTS = 2
CORES = len(os.sched_getaffinity(0))
GENRE_CODES = {
    "Children": "CH",
    "Diary": "DI",
    "Journalism": "JO",
    "Twitter": "TW",
    "YouTube": "YT",
}

# Neither corpus is well-formed XML.
GXG_DOCUMENT = re.compile(r'<doc [^>]*gender="(.)">(.*?)</doc>', re.DOTALL)
PAN_MESSAGE = re.compile(r'<text file="([^"]*)">(.*?)</text>', re.DOTALL)
PAN_AUTHOR = re.compile(r'<author id="([^"]*)"')
PAN_BODY = re.compile(r"<body>(.*)</body>", re.DOTALL)
TOKEN = re.compile(r"<(?:name|email|phone)/>|[^\W_]+|\S")

Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass
class Task:
    name: str
    train: list[int]
    test: list[int]


@dataclass
class Corpus:
    texts: list[str]
    labels: list[str]
    tasks: list[Task]

    def add(self, texts: Sequence[str], labels: Sequence[str]) -> list[int]:
        """Appends documents, and returns their rows."""
        if not texts or len(texts) != len(labels):
            raise ValueError(f"{len(texts)} texts have {len(labels)} labels")
        first = len(self.texts)
        self.texts += [text.strip() for text in texts]
        self.labels += labels
        return list(range(first, len(self.texts)))


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def read_gxg(folder: Path) -> Corpus:
    corpus = Corpus([], [], [])
    train, test = {}, {}
    for genre, code in GENRE_CODES.items():
        name = f"GxG_{genre}.txt"
        found = GXG_DOCUMENT.findall(read(folder / "Training" / name))
        train[genre] = corpus.add(
            [text for _, text in found], [gender for gender, _ in found]
        )
        # Gold rows match by position: two of the files do not hold real ids.
        gold = read(folder / "Gold" / f"test_{code}.gold").split()[1::2]
        found = GXG_DOCUMENT.findall(read(folder / "Test" / name))
        test[genre] = corpus.add([text for _, text in found], gold)
    for genre in GENRE_CODES:
        others = [row for g in train if g != genre for row in train[g]]
        corpus.tasks += [
            Task(f"in-{genre.lower()}", train[genre], test[genre]),
            Task(f"cross-{genre.lower()}", others, test[genre]),
        ]
    return corpus


def pan_field(path: Path, field: re.Pattern[str]) -> dict[str, str]:
    """One field of every message, by the message's id."""
    messages = PAN_MESSAGE.findall(read(path))
    return {key: field.findall(message)[0] for key, message in messages}


def read_pan11(folder: Path) -> Corpus:
    corpus = Corpus([], [], [])

    def add(messages: Path, truth: Path) -> list[int]:
        bodies = pan_field(messages, PAN_BODY)
        authors = pan_field(truth, PAN_AUTHOR)
        return corpus.add([*bodies.values()], [authors[key] for key in bodies])

    training = folder / "pan11-corpus-train" / "LargeTrain.xml"
    testing = folder / "pan11-corpus-test"
    train = add(training, training)
    test = add(testing / "LargeTest.xml", testing / "GroundTruthLargeTest.xml")
    corpus.tasks.append(Task("LargeTest", train, test))
    return corpus


# Forked workers inherit this, which spares pickling the texts and matrices.
inherited_calls: list[Callable[[], object]] = []


def call_inherited(index: int) -> object:
    return inherited_calls[index]()


def on_all_cores(
    work: Callable[[Item], Result], items: Sequence[Item]
) -> list[Result]:
    inherited_calls[:] = [partial(work, item) for item in items]
    # A fresh process for each item gives its memory back.
    context = multiprocessing.get_context("fork")
    with context.Pool(CORES, maxtasksperchild=1) as pool:
        results = pool.map(call_inherited, range(len(items)), chunksize=1)
    inherited_calls.clear()
    return cast(list[Result], results)


def char_ngrams(size: int, text: str) -> list[str]:
    """Unlike scikit-learn's own analyser, keeps runs of white space."""
    return [text[at:at + size] for at in range(len(text) - size + 1)]


def word_ngrams(text: str) -> list[str]:
    tokens = TOKEN.findall(text.lower())
    return tokens + [*map(" ".join, zip(tokens, tokens[1:]))]


def count_families(texts: list[str]) -> list[csr_matrix]:
    """Counts of character and of word n-grams, with a row for each text."""

    def count(analyser: Callable[[str], list[str]]) -> csr_matrix:
        # What is too rare in the corpus is too rare in any training set.
        return CountVectorizer(
            analyzer=analyser, min_df=MIN_DOCUMENTS, dtype=np.float32
        ).fit_transform(texts)

    # Each size has its own vocabulary, so the workers have none to merge.
    analysers: list[Callable[[str], list[str]]] = [word_ngrams]
    analysers += [partial(char_ngrams, size) for size in (5, 4, 3)]
    words, *characters = on_all_cores(count, analysers)
    return [hstack(characters, format="csr"), words]


def weigh(
    families: list[csr_matrix], task: Task
) -> tuple[csr_matrix, csr_matrix]:
    """The tf-idf of the task's training and of its test documents."""
    train, test = [], []
    for counts in families:
        seen = counts[task.train]
        kept = np.flatnonzero(seen.getnnz(axis=0) >= MIN_DOCUMENTS)
        seen = seen[:, kept]
        tf_idf = TfidfTransformer(sublinear_tf=True).fit(seen)
        train.append(tf_idf.transform(seen, copy=False))
        test.append(tf_idf.transform(counts[task.test][:, kept], copy=False))
    # LIBLINEAR takes doubles.
    return (
        hstack(train, format="csr", dtype=np.float64),
        hstack(test, format="csr", dtype=np.float64),
    )


def fit(train: csr_matrix, classes: NDArray[np.int64]) -> LinearSVC:
    return LinearSVC(C=1, tol=0.1, dual=True, random_state=1).fit(
        train, classes
    )


def predict_on_all_cores(
    train: csr_matrix, classes: NDArray[np.int64], test: csr_matrix
) -> NDArray[np.int64]:
    """One class against the rest, with a share of the classes to each core."""

    def margins(share: NDArray[np.int64]) -> NDArray[np.float64]:
        # The other shares become one class, whose column is dropped. That is
        # quicker than a fit for each class, since every fit copies the matrix.
        model = fit(train, np.where(np.isin(classes, share), classes, -1))
        return np.asarray(model.decision_function(test)[:, -len(share):])

    known = np.unique(classes)
    shares = np.array_split(known, min(CORES, len(known) // 2))
    best = np.hstack(on_all_cores(margins, shares)).argmax(axis=1)
    return np.asarray(known[best])


def accuracies(corpus: Corpus) -> dict[str, float]:
    families = count_families(corpus.texts)
    _, classes = np.unique(corpus.labels, return_inverse=True)

    if len(corpus.tasks) == 1:
        [task] = corpus.tasks
        train, test = weigh(families, task)
        families.clear()
        predicted = predict_on_all_cores(train, classes[task.train], test)
        return {task.name: float(np.mean(predicted == classes[task.test]))}

    def accuracy(task: Task) -> tuple[str, float]:
        train, test = weigh(families, task)
        model = fit(train, classes[task.train])
        return task.name, float(model.score(test, classes[task.test]))

    largest_first = sorted(corpus.tasks, key=lambda task: -len(task.train))
    return dict(on_all_cores(accuracy, largest_first))


def main() -> None:
    readers = {"gxg": read_gxg, "pan11": read_pan11}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", choices=readers)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    try:
        corpus = readers[arguments.corpus](arguments.folder)
    except (OSError, ValueError, LookupError) as error:
        parser.exit(1, f"Cannot read {arguments.folder}: {error}\n")
    accuracy = accuracies(corpus)
    results = [
        {"task": task.name, "accuracy": accuracy[task.name]}
        for task in corpus.tasks
    ]
    print(json.dumps({"results": results}, indent=2))


if __name__ == "__main__":
    main()
