#pragma once

#include "core/formats/readers/read_corpus.h"
#include "tests/support/corpora.h"
#include "tests/support/matchers.h"

namespace ductus {

/// A folder to write a source into, and ways to read it.
class SourceFixture : public testing::Test {
protected:
    CorpusPtr read(const ReadOptions& options = {}) const { return readCorpus(folder.path(), options, Job()); }
    CorpusPtr readFile(const QString& name, const QByteArray& bytes, const ReadOptions& options = {}) const
    {
        return readCorpus(folder.write(name, bytes), options, Job());
    }
    /// The hint of the Error that reading throws; no option if it throws none.
    OptionHint question(const ReadOptions& options = {}) const
    {
        try {
            read(options);
        } catch (const Error& error) {
            return error.hint();
        }
        return {};
    }

    /// A line for each of `count` documents. In `form`, {n} is its number from `first`, {t} a sentence of its
    /// own, {a} is ann or bob by turns, and {b} likewise 0 or 1.
    static QByteArray lines(const QByteArray& form, int count, int first = 1)
    {
        QByteArray all;
        for (int number = first; number < first + count; ++number) {
            all += QByteArray(form)
                       .replace("{t}", "We walked to the river on day {n} of May.")
                       .replace("{n}", QByteArray::number(number))
                       .replace("{a}", number % 2 == 1 ? "ann" : "bob")
                       .replace("{b}", number % 2 == 1 ? "0" : "1") +
                   '\n';
        }
        return all;
    }
    /// As in "20/6 ann bob": the training and test documents of the task `test`, and the latter's classes.
    static QString testTask(const Corpus& corpus)
    {
        const Task& task = corpus.task("test");
        return QString("%1/%2 %3")
            .arg(task.training().size())
            .arg(task.test().size())
            .arg(corpus.classes().valuesIn(task.test()).join(' '))
            .trimmed();
    }

    TempFolder folder;
};

} // namespace ductus
