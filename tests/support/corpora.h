#pragma once

#include "core/corpus/building.h"
#include "core/experiment/result.h"
#include "tests/support/temp_folder.h"

namespace ductus {

/// One document in GxG format, on three lines if its text has one.
QByteArray gxgDoc(const QByteArray& id, const QByteArray& genre, const QByteArray& gender,
                  const QByteArray& text = "testo");

/// One message in PAN 2011 format, on one line if its text has one. An empty author or text is left out.
QByteArray panText(const QByteArray& id, const QByteArray& author, const QByteArray& text = {});

/// A file or folder, read with the default options.
CorpusPtr corpusAt(const QString& path);

/// Each document's value of an attribute, in order.
QStringList valuesOf(const Corpus& corpus, const QString& attributeName);
QStringList textsOf(const Corpus& corpus);

/// Random words, some typical of the gender or genre: 20 training and then 10 test documents in each of
/// blog, diary and news, alternately F and M.
std::vector<Document> genreDocuments(int perGenre = 30);

/// A corpus of documents that have a gender, a genre and a set, with its in- and cross-genre tasks.
Corpus genreCorpus(const std::vector<Document>& documents = genreDocuments());

/// Writes genreDocuments() as Training/GENRE.txt, Test/GENRE.txt and, `withGold`, Gold/GENRE.gold.
void writeGxgCorpus(const TempFolder& folder, bool withGold = true);

/// BigTrain.xml and BigTest.xml, whose authors have more and more training messages, and are not always
/// recognised.
void writeMailbox(const TempFolder& folder, int authors, const QByteArray& namePrefix);

/// The default recipe's runs on every task that it can run.
Runs trainAll(const Corpus& corpus, int threads = 0, Seed seed = defaultSeed);

/// Outcomes spelled out, a letter to a document. The truth "?" is no gold; the prediction "?" is no answer,
/// and "!" is someone else.
struct Outcomes {
    QString task; ///< "in-GENRE" and "cross-GENRE" share their test documents, and so their truth.
    QString truth;
    QString predicted;
    QString training = "FM";
};

/// A corpus and the runs of the system "toy" that have the given outcomes, with no learning involved.
struct Staged {
    explicit Staged(const std::vector<Outcomes>& outcomes);

    Corpus corpus;
    Runs runs;
    Results results;
};

/// Stretches of one letter: repeated({{'F', 2}, {'M', 1}}) is "FFM".
QString repeated(const std::vector<std::pair<char, int>>& stretches);

} // namespace ductus
