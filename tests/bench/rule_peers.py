"""Compares decision-tree and rules with J48, JRip and scikit-learn's tree.

usage: rule_peers.py DUCTUS_TESTS CORPORA

All get the same features. Prints each one's accuracy on PAN 2011's
SmallValid, and its leaves or rules. Needs Debian's weka.
"""
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from sklearn.tree import DecisionTreeClassifier


def read_arff(path: str) -> tuple[list[list[float]], list[str]]:
    """Also rewrites it densely, on which Weka is several times faster."""
    head, data = Path(path).read_text("utf-8").split("@data\n")
    columns = head.count("@attribute") - 1
    rows, labels, lines = [], [], []
    for line in data.splitlines():
        *values, label = (item.split() for item in line[1:-1].split(","))
        row = [0.0] * columns
        for column, value in values:
            row[int(column)] = float(value)
        rows.append(row)
        labels.append(label[1])
        lines.append(",".join(map(str, row)) + f",{label[1]}\n")
    Path(path).write_text(head + "@data\n" + "".join(lines), "utf-8")
    return rows, labels


def run_weka(name: str) -> None:
    start = time.monotonic()
    out = subprocess.check_output(
        ["java", "-cp", "/usr/share/java/weka.jar", f"weka.classifiers.{name}",
         "-t", "training.arff", "-T", "test.arff"], text=True)
    percent = re.findall(r"Correctly Classified \w+\s+\S+\s+(\S+)", out)[-1]
    size = re.findall(r"Number of (?:Leaves|Rules)\s*:\s*(\d+)", out)[0]
    print(f"{name}: {float(percent) / 100:.4f}, {size}",
          f"({time.monotonic() - start:.0f} s)", flush=True)


def main() -> None:
    tests, corpora = (os.path.abspath(path) for path in sys.argv[1:3])
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        out = subprocess.check_output(
            [tests, "--gtest_also_run_disabled_tests",
             "--gtest_filter=RulePeers.*"],
            env={**os.environ, "DUCTUS_CORPORA": corpora}, text=True)
        print("\n".join(re.findall("ours .*", out)))
        rows, labels = read_arff("training.arff")
        print(f"{len(rows)} documents, {len(rows[0])} features")
        tree = DecisionTreeClassifier(
            criterion="entropy", min_samples_leaf=2, random_state=1)
        accuracy = tree.fit(rows, labels).score(*read_arff("test.arff"))
        print(f"scikit-learn: {accuracy:.4f}, {tree.get_n_leaves()}",
              flush=True)
        run_weka("trees.J48")
        run_weka("rules.JRip")


if __name__ == "__main__":
    main()
