"""Trains a scikit-learn model, and writes its predictions and attributions.

    python3 scikit_learn.py train.csv test.csv logreg.jsonl [TARGET]

Both tables have the columns id and text. The first also has the column
TARGET, which is label by default.
"""
import csv
import json
import re
import sys
from collections import Counter

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

WORD = re.compile(r"\w+")
Span = tuple[int, int, float, str]


def read(path: str) -> list[dict[str, str]]:
    with open(path, encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def words(text: str) -> list[str]:
    return [word.lower() for word in WORD.findall(text)]


def spans(text: str, parts: dict[str, float]) -> list[Span]:
    """Shares each word's part of the score among its occurrences."""
    counts = Counter(words(text))
    return [(match.start(), match.end(), parts[word] / counts[word], match[0])
            for match in WORD.finditer(text)
            if (word := match[0].lower()) in parts]


def main(training_path: str, test_path: str, out_path: str,
         target: str = "label") -> None:
    training, test = read(training_path), read(test_path)
    vectorizer = TfidfVectorizer(analyzer=words)
    model = LogisticRegression(C=10, max_iter=1000).fit(
        vectorizer.fit_transform(row["text"] for row in training),
        [row[target] for row in training])
    names = vectorizer.get_feature_names_out()
    classes: list[str] = model.classes_.tolist()
    # With two classes, scikit-learn keeps the weights of the second alone.
    weights = ([-model.coef_[0], model.coef_[0]] if len(classes) == 2
               else model.coef_)

    with open(out_path, "w", encoding="utf-8") as out:
        for row in test:
            values = vectorizer.transform([row["text"]])
            probabilities = model.predict_proba(values)[0]
            best = int(probabilities.argmax())
            parts = {names[column]: float(weights[best][column] * value)
                     for column, value in zip(values.indices, values.data)}
            print(json.dumps({
                "id": row["id"],
                "prediction": classes[best],
                "probs": dict(zip(classes, probabilities.tolist())),
                "spans": spans(row["text"], parts),
            }), file=out)


if __name__ == "__main__":
    if len(sys.argv) not in (4, 5):
        sys.exit(__doc__)
    main(*sys.argv[1:])
