"""Compares decision-tree and rules with Weka's J48 and JRip, and scikit-learn's tree, on the same features.

usage: rule_peers.py DUCTUS_TESTS CORPORA

Prints each one's accuracy on PAN 2011's SmallValid, and its leaves or rules. Needs Debian's weka.
"""
import os
import re
import subprocess
import sys
import tempfile
import time

import numpy as np
from sklearn.tree import DecisionTreeClassifier


def read_arff(path: str) -> tuple[list[list[float]], list[str]]:
    with open(path, encoding="utf-8") as file:
        head, data = file.read().split("@data\n")
    rows, labels = [], []
    for line in data.splitlines():
        *values, label = (item.split() for item in line.strip("{}").split(","))
        row = [0.0] * (head.count("@attribute") - 1)
        for column, value in values:
            row[int(column)] = float(value)
        rows.append(row)
        labels.append(label[1])
    return rows, labels


def run_weka(classifier: str) -> None:
    start = time.monotonic()
    out = subprocess.check_output(
        ["java", "-cp", "/usr/share/java/weka.jar", f"weka.classifiers.{classifier}", "-t", "dense.arff",
         "-T", "dense-test.arff"], text=True)
    accuracy = float(re.findall(r"Correctly Classified Instances\s+\S+\s+(\S+)", out)[-1]) / 100
    size = re.findall(r"Number of (?:Leaves|Rules)\s*:\s*(\d+)", out)[0]
    print(f"{classifier}: {accuracy:.4f}, {size} ({time.monotonic() - start:.0f} s)", flush=True)


def write_dense(source: str, path: str) -> None:
    """Weka is several times faster on these."""
    with open(source, encoding="utf-8") as file:
        head = file.read().split("@data\n")[0]
    with open(path, "w", encoding="utf-8") as file:
        file.write(head + "@data\n")
        file.writelines(",".join(map(str, row)) + f",{label}\n" for row, label in zip(*read_arff(source)))


def main() -> None:
    tests, corpora = map(os.path.abspath, sys.argv[1:3])
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        out = subprocess.check_output([tests, "--gtest_also_run_disabled_tests", "--gtest_filter=RulePeers.*"],
                                      env={**os.environ, "DUCTUS_CORPORA": corpora}, text=True)
        print("\n".join(re.findall("ours .*", out)))
        rows, labels = read_arff("training.arff")
        print(f"{len(rows)} documents, {len(rows[0])} features")
        tree = DecisionTreeClassifier(criterion="entropy", min_samples_leaf=2, random_state=1)
        tree.fit(np.array(rows), labels)
        print(f"scikit-learn: {tree.score(*read_arff('test.arff')):.4f}, {tree.get_n_leaves()}", flush=True)
        write_dense("training.arff", "dense.arff")
        write_dense("test.arff", "dense-test.arff")
        run_weka("trees.J48")
        run_weka("rules.JRip")


if __name__ == "__main__":
    main()
